add_compile_options(-O1) # Tests spend their time in the libraries, and compile faster this way.
add_subdirectory(support)
marrow_add_folders(neural base mesh volume skeleton inference skin motion rig io locate freeform label preset detail
                   style edit pipeline training ui app engines fuzz)
