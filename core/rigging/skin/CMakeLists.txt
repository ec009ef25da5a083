marrow_library(skin PUBLIC marrow_separate marrow_neural)
