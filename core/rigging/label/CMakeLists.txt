marrow_library(label PUBLIC marrow_model marrow_neural)
