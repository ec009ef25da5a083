find_package(assimp REQUIRED)
find_package(meshoptimizer REQUIRED)
find_package(ZLIB REQUIRED)
find_library(DRACO_LIBRARY draco REQUIRED)
find_library(STB_LIBRARY stb REQUIRED)
marrow_library(io PUBLIC marrow_rig
               PRIVATE assimp::assimp nlohmann_json::nlohmann_json meshoptimizer::meshoptimizer ZLIB::ZLIB
                       ${DRACO_LIBRARY} ${STB_LIBRARY})
