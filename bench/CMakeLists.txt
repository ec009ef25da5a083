marrow_add_folders(creatures detail editor formats label motion parts scans skin speed style)
