marrow_tests(LINK marrow_base)
