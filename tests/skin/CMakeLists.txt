marrow_tests(LINK marrow_rig)
