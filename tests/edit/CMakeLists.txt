marrow_tests(LINK marrow_edit)
