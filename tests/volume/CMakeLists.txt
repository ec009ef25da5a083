marrow_tests(LINK marrow_volume)
