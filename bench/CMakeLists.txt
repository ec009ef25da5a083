marrow_add_folders(creatures detail editor face flesh formats label motion parts scans skin speed style)
