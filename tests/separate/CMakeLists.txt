marrow_tests(LINK marrow_animation)
target_sources(separate_test PRIVATE "${MARROW_ROOT}/app/measure/flaws.cpp")
