set(MARROW_USES_WIDGETS ON)
marrow_tests(DISPLAY LINK marrow_window)
