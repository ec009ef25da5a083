set(CMAKE_AUTOMOC ON)
set(MARROW_USES_WIDGETS ON)
add_compile_options(-O1) # Widgets wait for the user, and compile faster this way.

marrow_add_folders(render document tools viewport panels steps window)
add_subdirectory(../translations translations)
