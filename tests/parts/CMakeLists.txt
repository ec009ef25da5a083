marrow_tests(LINK marrow_pipeline)
