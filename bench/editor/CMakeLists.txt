if(BUILD_TESTING) # They work the window through the tests' driver.
    add_compile_options(${MARROW_QUICK_TO_COMPILE})
    add_executable(bench-editor EXCLUDE_FROM_ALL speed.cpp)
    add_executable(marrow-screenshots EXCLUDE_FROM_ALL screenshots.cpp)
    foreach(program bench-editor marrow-screenshots)
        target_link_libraries(${program} PRIVATE ui_fixtures)
    endforeach()
endif()
