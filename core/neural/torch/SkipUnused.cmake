# Debian's LibTorch is linked to OpenCV and FFmpeg, and calls neither. They bring 230 more libraries, and loading those
# takes longer than LibTorch itself. So the module's search path, which LibTorch inherits, has an empty library under
# the name of each one that the loader reports as unused.
find_program(LDD ldd)
if(NOT LDD)
    return()
endif()
execute_process(COMMAND "${LDD}" -u -r "${TORCH_CPU}" OUTPUT_VARIABLE report ERROR_QUIET)
string(REGEX MATCHALL "lib(opencv_|av|sw)[a-z0-9]+\\.so[.0-9]*" unused "${report}")
if(NOT unused)
    return()
endif()

set(folder "${CMAKE_BINARY_DIR}/lib/marrow/unused")
file(CONFIGURE OUTPUT empty.c CONTENT "")
add_library(marrow_empty MODULE "${CMAKE_CURRENT_BINARY_DIR}/empty.c")
set_target_properties(marrow_empty PROPERTIES OUTPUT_NAME empty LIBRARY_OUTPUT_DIRECTORY "${folder}")
file(MAKE_DIRECTORY "${folder}")
foreach(name IN LISTS unused)
    file(CREATE_LINK libempty.so "${folder}/${name}" SYMBOLIC)
endforeach()
add_dependencies(marrow_torch marrow_empty)
set_target_properties(marrow_torch PROPERTIES INSTALL_RPATH "$ORIGIN/unused" BUILD_WITH_INSTALL_RPATH ON)
target_link_options(marrow_torch PRIVATE LINKER:--disable-new-dtags) # The newer kind of path is not inherited.
install(DIRECTORY "${folder}" DESTINATION lib/marrow USE_SOURCE_PERMISSIONS)
