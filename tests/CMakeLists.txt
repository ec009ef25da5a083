add_compile_options(-O1) # Tests spend their time in the libraries, and compile faster this way.
marrow_add_folders(support threads volume skin motion io freeform label preset detail style edit pipeline training ui
                   app engines fuzz)
