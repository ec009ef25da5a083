# The target marrow_libtorch. LibTorch's own package demands a CUDA toolkit, although there is no CUDA code to compile.
find_path(TORCH_HEADERS ATen/ATen.h REQUIRED)
find_library(TORCH torch REQUIRED)
find_library(TORCH_CPU torch_cpu REQUIRED)
find_library(TORCH_C10 c10 REQUIRED)

add_library(marrow_libtorch INTERFACE)
target_include_directories(marrow_libtorch SYSTEM INTERFACE "${TORCH_HEADERS}")
# Nothing is called in libtorch itself, but it is what loads CUDA.
target_link_libraries(marrow_libtorch INTERFACE -Wl,--no-as-needed "${TORCH}" "${TORCH_CPU}" "${TORCH_C10}")
