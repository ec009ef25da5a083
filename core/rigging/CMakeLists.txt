marrow_add_folders(humanoid creature skin label detail style)
