marrow_library(skin PUBLIC marrow_volume marrow_skeleton)
add_dependencies(marrow_skin marrow_data) # The default method reads models/skin.safetensors.
