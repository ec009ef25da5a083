marrow_library(detail PUBLIC marrow_label marrow_parts)
