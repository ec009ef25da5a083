find_package(TBB REQUIRED)
marrow_library(base PUBLIC Eigen3::Eigen Threads::Threads PRIVATE TBB::tbb ${CMAKE_DL_LIBS})
