marrow_library(document PUBLIC marrow_rig Qt6::Gui)
