marrow_add_folders(humanoid parts creature separate skin label detail style face flesh)
