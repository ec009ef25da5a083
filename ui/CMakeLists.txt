set(CMAKE_AUTOMOC ON)
set(MARROW_USES_WIDGETS ON)
add_compile_options(${MARROW_QUICK_TO_COMPILE}) # Widgets wait for the user, and compile faster this way.

marrow_add_folders(render document tools viewport panels steps window)
add_subdirectory(../translations translations)
