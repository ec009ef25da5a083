add_executable(bench-creatures EXCLUDE_FROM_ALL census.cpp main.cpp measures.cpp sheet.cpp)
target_link_libraries(bench-creatures PRIVATE marrow_training)
