add_executable(bench-style EXCLUDE_FROM_ALL accuracy.cpp characters.cpp main.cpp speed.cpp)
target_link_libraries(bench-style PRIVATE marrow_style marrow_io marrow_label nlohmann_json::nlohmann_json)
