marrow_library(flesh PUBLIC marrow_skin)
