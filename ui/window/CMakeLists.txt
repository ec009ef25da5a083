marrow_library(window PUBLIC marrow_steps marrow_io)
set_source_files_properties(application.cpp PROPERTIES COMPILE_DEFINITIONS MARROW_VERSION="${PROJECT_VERSION}")
add_dependencies(marrow_window marrow_translations)
