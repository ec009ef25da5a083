marrow_library(preset PUBLIC marrow_label PRIVATE nlohmann_json::nlohmann_json)
