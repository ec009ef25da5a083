marrow_add_folders(creatures detail editor formats label motion skin speed style)
