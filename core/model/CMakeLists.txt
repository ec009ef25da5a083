find_path(STB_HEADERS stb_image.h PATH_SUFFIXES stb mlpack/core/stb/bundled REQUIRED)
find_library(WEBP_LIBRARY webp REQUIRED)
find_package(PNG REQUIRED)
find_package(TIFF 4.5 REQUIRED)

# stb is a header that holds its own source, and not every distribution builds it.
file(CONFIGURE OUTPUT stb_image.c CONTENT "#define STB_IMAGE_IMPLEMENTATION\n#define STBI_NO_STDIO\n#include <stb_image.h>\n")
add_library(marrow_stb STATIC "${CMAKE_CURRENT_BINARY_DIR}/stb_image.c")
target_include_directories(marrow_stb SYSTEM PUBLIC "${STB_HEADERS}")
target_compile_options(marrow_stb PRIVATE -w)

marrow_library(model PUBLIC marrow_geometry PRIVATE marrow_stb ${WEBP_LIBRARY} PNG::PNG TIFF::TIFF)
