marrow_library(motion PUBLIC marrow_skeleton)
