find_package(Boost REQUIRED CONFIG)
find_package(OpenMesh REQUIRED)
marrow_library(separate PUBLIC marrow_model PRIVATE Boost::headers OpenMeshCore)
