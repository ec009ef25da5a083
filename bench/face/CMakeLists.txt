add_executable(bench-face EXCLUDE_FROM_ALL main.cpp sheet.cpp)
target_link_libraries(bench-face PRIVATE marrow_pipeline marrow_training)
