add_executable(bench-scans EXCLUDE_FROM_ALL main.cpp measures.cpp relaxed.cpp "${MARROW_ROOT}/training/split.cpp" "${MARROW_ROOT}/app/measure/flaws.cpp")
target_link_libraries(bench-scans PRIVATE marrow_io marrow_animation marrow_label nlohmann_json::nlohmann_json)
