marrow_library(document PUBLIC marrow_animation Qt6::Gui)
