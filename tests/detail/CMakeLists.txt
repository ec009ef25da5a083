marrow_tests(LINK marrow_detail)
