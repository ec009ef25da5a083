marrow_tests(LINK io_fixtures)
