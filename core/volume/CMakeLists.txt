marrow_library(volume PUBLIC marrow_mesh)
