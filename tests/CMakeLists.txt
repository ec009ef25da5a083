add_compile_options(${MARROW_QUICK_TO_COMPILE}) # Tests spend their time in the libraries, and compile faster this way.
marrow_add_folders(layout support threads geometry separate skin animation io creature label preset parts detail style edit pipeline face flesh training ui
                   app engines blender fuzz)
