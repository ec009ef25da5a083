marrow_library(skeleton PUBLIC marrow_base)
