# This folder also configures alone, against any LibTorch from 1.13 on: cmake -S core/neural/torch -DCMAKE_PREFIX_PATH=...
cmake_minimum_required(VERSION 3.24)
if(CMAKE_SOURCE_DIR STREQUAL CMAKE_CURRENT_SOURCE_DIR)
    project(MarrowNeural LANGUAGES C CXX)
    include(../../../cmake/Settings.cmake)
endif()

include(FindLibTorch.cmake)

file(GLOB sources CONFIGURE_DEPENDS *.cpp *.h)
add_library(marrow_torch MODULE ${sources})
target_include_directories(marrow_torch PRIVATE "${MARROW_ROOT}")
target_link_libraries(marrow_torch PRIVATE marrow_libtorch)
target_precompile_headers(marrow_torch PRIVATE <ATen/ATen.h>)
target_compile_options(marrow_torch PRIVATE -O1) # The time is spent inside LibTorch.
set_target_properties(marrow_torch PROPERTIES OUTPUT_NAME marrow_neural
                      LIBRARY_OUTPUT_DIRECTORY "${CMAKE_BINARY_DIR}/lib/marrow")
if(CMAKE_CXX_COMPILER_ID MATCHES "Clang" AND NOT EXISTS "${TORCH_HEADERS}/ATen/ops/scaled_dot_product_attention.h")
    # LibTorch 1.13 holds vectors of an incomplete type, which Clang rejects once C++20 makes std::vector constexpr.
    set_target_properties(marrow_torch PROPERTIES CXX_STANDARD 17)
endif()
include(SkipUnused.cmake)
