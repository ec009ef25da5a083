marrow_library(export PUBLIC marrow_label marrow_animation PRIVATE nlohmann_json::nlohmann_json)
