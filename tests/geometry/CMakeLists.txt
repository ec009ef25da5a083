marrow_tests(LINK marrow_model)
