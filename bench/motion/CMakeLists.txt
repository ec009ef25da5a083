add_executable(bench-clips EXCLUDE_FROM_ALL clips.cpp people.cpp creatures.cpp ../creatures/sheet.cpp)
target_link_libraries(bench-clips PRIVATE marrow_pipeline)
add_dependencies(bench-clips marrow_data)

if(BUILD_TESTING)
    add_executable(bench-motion EXCLUDE_FROM_ALL motion.cpp)
    target_link_libraries(bench-motion PRIVATE engines_fixtures marrow_pipeline)
    add_dependencies(bench-motion marrow_data marrow_neural)
endif()

add_executable(bench-library EXCLUDE_FROM_ALL library.cpp)
target_link_libraries(bench-library PRIVATE marrow_panels marrow_pipeline)
add_dependencies(bench-library marrow_data)
