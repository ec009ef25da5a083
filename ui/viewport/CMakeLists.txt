marrow_library(viewport PUBLIC marrow_tools Qt6::Widgets)
