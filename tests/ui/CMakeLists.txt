marrow_tests(DISPLAY LINK marrow_window NEEDS marrow_neural)
