find_package(spdlog REQUIRED)
find_package(CLI11 2.1 REQUIRED)
add_compile_options(${MARROW_QUICK_TO_COMPILE}) # The work is done in core/, and this compiles faster.

file(GLOB sources CONFIGURE_DEPENDS cli/*.cpp commands/*.cpp measure/*.cpp)
add_executable(marrow main.cpp ${sources})
marrow_precompile(marrow)
add_dependencies(marrow marrow_layers)
set_source_files_properties(main.cpp PROPERTIES COMPILE_DEFINITIONS MARROW_VERSION="${PROJECT_VERSION}")
target_link_libraries(marrow PRIVATE marrow_pipeline marrow_neural spdlog::spdlog CLI11::CLI11)
add_dependencies(marrow marrow_data marrow_torch)

# What needs Qt is loaded on demand from lib/marrow. `marrow_modules` builds all that the program may load.
add_custom_target(marrow_modules)
add_dependencies(marrow_modules marrow_torch marrow_reader)
function(marrow_module name library)
    add_library(${name}_module MODULE graphics/${name}_module.cpp)
    target_link_libraries(${name}_module PRIVATE ${library})
    if(NOT MARROW_SANITISE AND NOT MARROW_FUZZ) # Clang links their run-time libraries into the program alone.
        target_link_options(${name}_module PRIVATE LINKER:--no-undefined)
    endif()
    set_target_properties(${name}_module PROPERTIES
        PREFIX "" SUFFIX .so OUTPUT_NAME ${name} LIBRARY_OUTPUT_DIRECTORY "${CMAKE_BINARY_DIR}/lib/marrow")
    add_dependencies(marrow_modules ${name}_module)
endfunction()
marrow_module(picture marrow_render)
marrow_module(window marrow_window)
