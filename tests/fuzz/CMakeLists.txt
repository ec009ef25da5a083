find_package(ZLIB REQUIRED)
marrow_tests(LINK marrow_io marrow_neural marrow_export marrow_style ZLIB::ZLIB)

if(MARROW_FUZZ)
    add_executable(fuzz-parsers libfuzzer/harness.cpp)
    target_link_libraries(fuzz-parsers PRIVATE fuzz_fixtures)
    target_link_options(fuzz-parsers PRIVATE -fsanitize=fuzzer)
    add_dependencies(fuzz-parsers marrow_data marrow_torch)
endif()
