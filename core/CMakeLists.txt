marrow_add_folders(base geometry model neural rigging animation edit io export pipeline)
