marrow_library(parts PUBLIC marrow_humanoid)
