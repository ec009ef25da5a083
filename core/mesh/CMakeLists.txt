find_package(embree 3 REQUIRED)
find_package(meshoptimizer REQUIRED)
marrow_library(mesh PUBLIC marrow_base PRIVATE embree meshoptimizer::meshoptimizer)
