find_package(assimp REQUIRED)
find_package(meshoptimizer REQUIRED)
find_package(ZLIB REQUIRED)
find_library(DRACO_LIBRARY draco REQUIRED)
marrow_library(io PUBLIC marrow_model
               PRIVATE assimp::assimp nlohmann_json::nlohmann_json meshoptimizer::meshoptimizer ZLIB::ZLIB
                       ${DRACO_LIBRARY})
