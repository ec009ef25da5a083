marrow_tests(LINK marrow_detail marrow_skin)
