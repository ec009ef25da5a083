marrow_add_folders(humanoid parts creature skin label detail style)
