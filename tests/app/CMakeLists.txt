marrow_tests(LINK marrow_io NEEDS marrow marrow_modules)
target_compile_definitions(app_fixtures PUBLIC MARROW_PROGRAM="${CMAKE_BINARY_DIR}/bin/marrow")
