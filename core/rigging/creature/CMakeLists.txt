marrow_inline_freely()
marrow_library(creature PUBLIC marrow_model marrow_neural)
