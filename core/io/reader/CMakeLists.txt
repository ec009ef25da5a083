# The program that io/common/isolation.cpp starts.
add_executable(marrow_reader main.cpp)
target_link_libraries(marrow_reader PRIVATE marrow_formats)
marrow_precompile(marrow_reader)
set_target_properties(marrow_reader PROPERTIES
    OUTPUT_NAME marrow-reader RUNTIME_OUTPUT_DIRECTORY "${CMAKE_BINARY_DIR}/lib/marrow")
