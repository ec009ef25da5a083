marrow_library(test_support PUBLIC marrow_model marrow_neural Qt6::Test)
target_compile_definitions(marrow_test_support PUBLIC MARROW_TESTS_FOLDER="${MARROW_ROOT}/tests")
