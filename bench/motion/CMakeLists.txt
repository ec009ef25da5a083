if(BUILD_TESTING)
    add_executable(bench-motion EXCLUDE_FROM_ALL motion.cpp)
    target_link_libraries(bench-motion PRIVATE engines_fixtures marrow_pipeline)
endif()
