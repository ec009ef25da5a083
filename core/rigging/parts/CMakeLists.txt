marrow_inline_freely()
marrow_library(parts PUBLIC marrow_humanoid)
