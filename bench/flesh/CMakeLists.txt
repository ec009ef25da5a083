add_executable(bench-flesh EXCLUDE_FROM_ALL flesh.cpp "${MARROW_ROOT}/tests/flesh/measures.cpp")
target_link_libraries(bench-flesh PRIVATE marrow_pipeline)
marrow_precompile(bench-flesh)
