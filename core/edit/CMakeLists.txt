marrow_library(edit PUBLIC marrow_model)
