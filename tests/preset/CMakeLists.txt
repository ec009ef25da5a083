find_package(assimp REQUIRED)
add_compile_definitions(MARROW_TESTS_FOLDER="${MARROW_ROOT}/tests")
marrow_tests(LINK marrow_pipeline marrow_export assimp::assimp)
