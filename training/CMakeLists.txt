find_package(CLI11 REQUIRED)
find_package(ZLIB REQUIRED)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.h)
list(REMOVE_ITEM sources "${CMAKE_CURRENT_SOURCE_DIR}/main.cpp")
add_library(marrow_training STATIC ${sources})
marrow_precompile(marrow_training)
target_link_libraries(marrow_training PUBLIC marrow_io marrow_parts marrow_creature marrow_label marrow_skin marrow_face marrow_animation
                      PRIVATE nlohmann_json::nlohmann_json ZLIB::ZLIB)

# Tasks register themselves, so none may be dropped as unused.
add_executable(marrow-train main.cpp)
target_link_libraries(marrow-train PRIVATE "$<LINK_LIBRARY:WHOLE_ARCHIVE,marrow_training>" CLI11::CLI11)
