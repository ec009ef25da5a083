find_package(Qt6 6.4 REQUIRED COMPONENTS OpenGLWidgets)
marrow_library(viewport PUBLIC marrow_tools marrow_animation Qt6::Widgets PRIVATE Qt6::OpenGLWidgets)
