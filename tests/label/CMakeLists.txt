marrow_tests(LINK marrow_label NEEDS marrow_neural)
