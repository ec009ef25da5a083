marrow_tests(LINK marrow_training)

add_test(NAME pack_test COMMAND python3 -B -m tests.training.pack_test WORKING_DIRECTORY "${MARROW_ROOT}")
set_tests_properties(pack_test PROPERTIES LABELS training)
