marrow_library(panels PUBLIC marrow_document Qt6::Widgets PRIVATE marrow_pipeline marrow_render)
