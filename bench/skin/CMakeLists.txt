add_executable(bench-skin EXCLUDE_FROM_ALL main.cpp accuracy.cpp characters.cpp  speed.cpp)
target_link_libraries(bench-skin PRIVATE marrow_pipeline marrow_training)
target_compile_definitions(bench-skin PRIVATE BONE_HEAT_SCRIPT="${CMAKE_CURRENT_SOURCE_DIR}/bone_heat.py")
