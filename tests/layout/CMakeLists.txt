add_test(NAME layers_test COMMAND ${CMAKE_COMMAND} "-DSCRATCH=${CMAKE_CURRENT_BINARY_DIR}/tree"
                                  -P "${CMAKE_CURRENT_SOURCE_DIR}/layers_test.cmake")
set_tests_properties(layers_test PROPERTIES LABELS layout)

if(NOT MARROW_CHECK_ODR)
    return()
endif()

# Merges the libraries' types without making code, and fails if two that differ have one name.
get_property(libraries GLOBAL PROPERTY MARROW_LIBRARIES)
list(APPEND libraries marrow_training)
list(REMOVE_DUPLICATES libraries)
list(TRANSFORM libraries REPLACE ".+" "$<TARGET_FILE:\\0>")
set(merge ${CMAKE_CXX_COMPILER} -flto -r -nostdlib -Werror=odr -Wl,--whole-archive)
add_test(NAME one_definition_test COMMAND ${merge} ${libraries} $<TARGET_OBJECTS:marrow> -o all.o COMMAND_EXPAND_LISTS)

add_library(second_joint STATIC second_joint.cpp)
add_test(NAME second_definition_is_caught_test
         COMMAND ${merge} $<TARGET_FILE:marrow_model> $<TARGET_FILE:second_joint> -o twice.o)
set_tests_properties(second_definition_is_caught_test PROPERTIES PASS_REGULAR_EXPRESSION "Joint[^\n]*-Werror=odr")
set_tests_properties(one_definition_test second_definition_is_caught_test PROPERTIES LABELS layout)
