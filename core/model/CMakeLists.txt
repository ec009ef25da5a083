find_library(STB_LIBRARY stb REQUIRED)
marrow_library(model PUBLIC marrow_geometry PRIVATE ${STB_LIBRARY})
