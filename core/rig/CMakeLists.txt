marrow_library(rig PUBLIC marrow_skin marrow_motion)
