marrow_library(face PUBLIC marrow_model marrow_neural)
