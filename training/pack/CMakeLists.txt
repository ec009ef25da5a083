# Builds the LibTorch module inside an unpacked training pack, against the PyTorch under CMAKE_PREFIX_PATH.
# It does without PyTorch's own CMake package, which demands a CUDA toolkit although there is no CUDA code to compile.
cmake_minimum_required(VERSION 3.18)
project(MarrowNeural LANGUAGES CXX)

find_path(TORCH_HEADERS ATen/ATen.h REQUIRED)
find_library(TORCH torch REQUIRED)
find_library(TORCH_CPU torch_cpu REQUIRED)
find_library(TORCH_C10 c10 REQUIRED)

file(GLOB sources core/neural/torch/*.cpp)
add_library(marrow_neural MODULE ${sources})
target_compile_features(marrow_neural PRIVATE cxx_std_20)
target_compile_options(marrow_neural PRIVATE -O1 -fvisibility=hidden)
target_include_directories(marrow_neural PRIVATE .)
target_include_directories(marrow_neural SYSTEM PRIVATE "${TORCH_HEADERS}")
target_precompile_headers(marrow_neural PRIVATE <ATen/ATen.h>)
# Nothing is called in libtorch itself, but it is what loads CUDA.
target_link_libraries(marrow_neural PRIVATE -Wl,--no-as-needed "${TORCH}" "${TORCH_CPU}" "${TORCH_C10}")
