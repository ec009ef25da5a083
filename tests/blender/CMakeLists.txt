marrow_tests(LINK creature_fixtures marrow_io NEEDS marrow marrow_modules)
target_compile_definitions(add_on_test PRIVATE MARROW_PROGRAM="${CMAKE_BINARY_DIR}/bin/marrow")
