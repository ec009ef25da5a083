marrow_library(skin PUBLIC marrow_model marrow_neural)
