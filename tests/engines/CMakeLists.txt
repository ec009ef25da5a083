marrow_tests(LINK io_fixtures marrow_pipeline)
