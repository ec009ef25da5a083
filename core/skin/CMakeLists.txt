marrow_library(skin PUBLIC marrow_volume marrow_skeleton)
