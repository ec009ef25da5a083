marrow_library(animation PUBLIC marrow_flesh)
