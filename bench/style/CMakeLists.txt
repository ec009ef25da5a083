add_executable(bench-style EXCLUDE_FROM_ALL accuracy.cpp characters.cpp main.cpp speed.cpp)
target_link_libraries(bench-style PRIVATE marrow_pipeline nlohmann_json::nlohmann_json)
