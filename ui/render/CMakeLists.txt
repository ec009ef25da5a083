find_package(Qt6 6.4 REQUIRED COMPONENTS 3DCore 3DRender OpenGL)
find_package(meshoptimizer REQUIRED)
marrow_library(render PUBLIC marrow_animation marrow_edit Qt6::Gui
               PRIVATE Qt6::OpenGL Qt6::3DCore Qt6::3DRender meshoptimizer::meshoptimizer)
set_target_properties(marrow_render PROPERTIES AUTOMOC OFF)
