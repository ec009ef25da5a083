find_package(ZLIB REQUIRED)
marrow_library(style PUBLIC marrow_rig marrow_locate PRIVATE marrow_io marrow_freeform marrow_label marrow_inference
               ZLIB::ZLIB)
