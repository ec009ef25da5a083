marrow_library(detail PUBLIC marrow_rig PRIVATE marrow_label)
