marrow_tests(LINK marrow_animation)
