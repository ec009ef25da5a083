marrow_library(panels PUBLIC marrow_document Qt6::Widgets PRIVATE marrow_label marrow_pipeline marrow_preset
               marrow_detail marrow_style marrow_render marrow_io marrow_edit marrow_freeform)
