marrow_library(base PUBLIC Eigen3::Eigen Threads::Threads PRIVATE ${CMAKE_DL_LIBS})
