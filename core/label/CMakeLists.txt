marrow_library(label PUBLIC marrow_rig PRIVATE marrow_inference marrow_io)
