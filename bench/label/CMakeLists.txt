add_executable(bench-label EXCLUDE_FROM_ALL main.cpp)
target_link_libraries(bench-label PRIVATE marrow_training)
