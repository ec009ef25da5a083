marrow_tests(LINK skin_fixtures marrow_pipeline)
add_dependencies(flesh_test marrow)
target_compile_definitions(flesh_test PRIVATE MARROW_PROGRAM="${CMAKE_BINARY_DIR}/bin/marrow")
