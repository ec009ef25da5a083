marrow_library(export PUBLIC marrow_label PRIVATE nlohmann_json::nlohmann_json)
