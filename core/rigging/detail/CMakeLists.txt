marrow_library(detail PUBLIC marrow_label)
