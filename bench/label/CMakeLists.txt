add_executable(bench-label EXCLUDE_FROM_ALL main.cpp)
target_link_libraries(bench-label PRIVATE marrow_training)
add_dependencies(bench-label marrow_data marrow_neural)
