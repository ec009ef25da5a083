marrow_library(neural PUBLIC marrow_base PRIVATE nlohmann_json::nlohmann_json)

add_subdirectory(torch)
add_dependencies(marrow_neural marrow_torch marrow_data)
