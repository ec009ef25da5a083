# Open3D brings VTK and much else with it, so it is loaded only for a point cloud.
find_library(OPEN3D_LIBRARY Open3D REQUIRED)
add_library(marrow_poisson MODULE poisson.cpp)
target_include_directories(marrow_poisson PRIVATE "${MARROW_ROOT}")
target_link_libraries(marrow_poisson PRIVATE Eigen3::Eigen ${OPEN3D_LIBRARY})
target_compile_options(marrow_poisson PRIVATE -O1) # The time is spent inside Open3D.
set_target_properties(marrow_poisson PROPERTIES LIBRARY_OUTPUT_DIRECTORY "${CMAKE_BINARY_DIR}/lib/marrow")
