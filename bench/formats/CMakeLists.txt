add_executable(bench-formats EXCLUDE_FROM_ALL formats.cpp)
target_link_libraries(bench-formats PRIVATE marrow_io)
