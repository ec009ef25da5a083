add_executable(bench-speed EXCLUDE_FROM_ALL scan_of_size.cpp)
target_link_libraries(bench-speed PRIVATE marrow_io)
