marrow_library(pipeline PUBLIC marrow_cloud marrow_io marrow_locate marrow_freeform marrow_label marrow_preset marrow_style
               PRIVATE marrow_detail marrow_edit)
