# Builds the LibTorch module inside an unpacked training pack, against the PyTorch under CMAKE_PREFIX_PATH.
cmake_minimum_required(VERSION 3.18)
project(MarrowNeural LANGUAGES CXX)

include(core/neural/torch/FindLibTorch.cmake)

file(GLOB sources core/neural/torch/*.cpp)
add_library(marrow_neural MODULE ${sources})
target_compile_features(marrow_neural PRIVATE cxx_std_20)
target_compile_options(marrow_neural PRIVATE -O1 -fvisibility=hidden)
target_include_directories(marrow_neural PRIVATE .)
target_precompile_headers(marrow_neural PRIVATE <ATen/ATen.h>)
target_link_libraries(marrow_neural PRIVATE marrow_libtorch)
