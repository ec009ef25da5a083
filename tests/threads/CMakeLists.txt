# What the tests need under the thread sanitiser, since Qt is not built with it.
add_library(marrow_thread_sanitiser OBJECT EXCLUDE_FROM_ALL runtime.cpp)
if(MARROW_SANITISE STREQUAL "thread" AND CMAKE_CXX_COMPILER_ID STREQUAL "Clang")
    target_link_libraries(marrow_test_support INTERFACE marrow_thread_sanitiser
                                                        $<TARGET_OBJECTS:marrow_thread_sanitiser>)
    target_link_libraries(marrow PRIVATE marrow_thread_sanitiser)
endif()
