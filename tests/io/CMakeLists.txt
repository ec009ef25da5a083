marrow_tests(LINK marrow_io)
