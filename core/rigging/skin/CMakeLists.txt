marrow_inline_freely()
marrow_library(skin PUBLIC marrow_separate marrow_neural)
