marrow_tests(LINK marrow_training)
