find_package(assimp REQUIRED)
find_package(meshoptimizer REQUIRED)
find_package(ZLIB REQUIRED)
find_package(ICU REQUIRED COMPONENTS uc)
find_library(ZIP_LIBRARY zip REQUIRED)
find_library(DRACO_LIBRARY draco REQUIRED)
marrow_library(formats PUBLIC marrow_model
               PRIVATE assimp::assimp nlohmann_json::nlohmann_json meshoptimizer::meshoptimizer ZLIB::ZLIB
                       ICU::uc ${DRACO_LIBRARY} ${ZIP_LIBRARY})
add_subdirectory(reader)

# What other folders link: the library, together with the program that it starts.
add_library(marrow_io INTERFACE read.h)
target_link_libraries(marrow_io INTERFACE marrow_formats)
add_dependencies(marrow_io marrow_reader)
