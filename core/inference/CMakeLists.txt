marrow_library(inference PUBLIC marrow_base PRIVATE nlohmann_json::nlohmann_json ${CMAKE_DL_LIBS})
add_dependencies(marrow_inference marrow_neural marrow_data)
