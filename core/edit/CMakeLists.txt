marrow_library(edit PUBLIC marrow_model PRIVATE marrow_skin)
