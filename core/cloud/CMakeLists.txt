add_library(marrow_cloud STATIC surface.cpp)
target_link_libraries(marrow_cloud PUBLIC marrow_mesh PRIVATE OpenMeshCore OpenMeshTools)

# Open3D brings VTK and much else with it, so it is loaded only for a point cloud.
find_package(OpenMesh REQUIRED)
find_library(OPEN3D_LIBRARY Open3D REQUIRED)
add_library(marrow_poisson MODULE poisson.cpp)
target_include_directories(marrow_poisson PRIVATE "${MARROW_ROOT}")
target_link_libraries(marrow_poisson PRIVATE Eigen3::Eigen ${OPEN3D_LIBRARY})
set_target_properties(marrow_poisson PROPERTIES LIBRARY_OUTPUT_DIRECTORY "${CMAKE_BINARY_DIR}/lib/marrow")
add_dependencies(marrow_cloud marrow_poisson)
target_compile_options(marrow_cloud PRIVATE -O1) # Both spend their time in their libraries.
target_compile_options(marrow_poisson PRIVATE -O1)
