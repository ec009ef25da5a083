add_executable(bench-detail EXCLUDE_FROM_ALL detail.cpp)
target_link_libraries(bench-detail PRIVATE marrow_detail marrow_style marrow_io marrow_pipeline marrow_training)
add_dependencies(bench-detail marrow_neural marrow_data)
