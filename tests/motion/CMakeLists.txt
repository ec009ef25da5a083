marrow_tests(LINK marrow_motion)
