add_executable(bench-parts EXCLUDE_FROM_ALL main.cpp "${MARROW_ROOT}/tests/parts/trials.cpp" "${MARROW_ROOT}/tests/parts/verdict.cpp")
target_link_libraries(bench-parts PRIVATE marrow_pipeline nlohmann_json::nlohmann_json)
marrow_precompile(bench-parts)
