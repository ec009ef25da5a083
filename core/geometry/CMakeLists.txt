find_package(embree 3 REQUIRED)
find_package(meshoptimizer REQUIRED)
find_package(TBB REQUIRED)
marrow_library(geometry PUBLIC marrow_base PRIVATE embree meshoptimizer::meshoptimizer TBB::tbb)
