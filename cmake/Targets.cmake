function(marrow_add_folders)
    foreach(folder IN LISTS ARGN)
        add_subdirectory(${folder})
    endforeach()
endfunction()

# marrow_library(NAME PUBLIC ... PRIVATE ...): the static library marrow_NAME, from every source under this folder
# but those of a folder that has its own CMakeLists.txt.
function(marrow_library name)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.h)
    file(GLOB apart RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" */CMakeLists.txt)
    foreach(list IN LISTS apart)
        cmake_path(GET list PARENT_PATH folder)
        file(GLOB_RECURSE theirs "${folder}/*")
        list(REMOVE_ITEM sources ${theirs})
    endforeach()
    add_library(marrow_${name} STATIC ${sources})
    target_include_directories(marrow_${name} PUBLIC "${MARROW_ROOT}")
    target_link_libraries(marrow_${name} ${ARGN})
    marrow_precompile(marrow_${name})
    set_property(GLOBAL APPEND PROPERTY MARROW_LIBRARIES marrow_${name})
endfunction()

# marrow_tests([DISPLAY] LINK ... [NEEDS ...]): one QtTest program per *_test.cpp in this folder, named after its
# file. The folder's other sources are shared by them. DISPLAY runs them under Xvfb; NEEDS names targets they run.
function(marrow_tests)
    cmake_parse_arguments(TESTS "DISPLAY" "" "LINK;NEEDS" ${ARGN})
    get_filename_component(folder "${CMAKE_CURRENT_SOURCE_DIR}" NAME)
    file(GLOB programs CONFIGURE_DEPENDS *_test.cpp)
    file(GLOB fixtures CONFIGURE_DEPENDS *.cpp)
    list(FILTER fixtures EXCLUDE REGEX "_test\\.cpp$")
    set(libraries marrow_test_support ${TESTS_LINK})
    if(fixtures)
        add_library(${folder}_fixtures STATIC ${fixtures})
        target_link_libraries(${folder}_fixtures PUBLIC ${libraries})
        marrow_precompile(${folder}_fixtures)
        set(libraries ${folder}_fixtures)
    endif()
    add_custom_target(${folder}_tests)
    foreach(source IN LISTS programs)
        get_filename_component(name "${source}" NAME_WE)
        add_executable(${name} "${source}")
        set_target_properties(${name} PROPERTIES AUTOMOC ON RUNTIME_OUTPUT_DIRECTORY "${CMAKE_BINARY_DIR}/tests")
        target_link_libraries(${name} PRIVATE ${libraries})
        marrow_precompile(${name})
        add_dependencies(${name} marrow_data ${TESTS_NEEDS})
        add_dependencies(${folder}_tests ${name})
        if(TESTS_DISPLAY)
            add_test(NAME ${name} COMMAND xvfb-run -a -s "-screen 0 1600x1000x24" $<TARGET_FILE:${name}>)
            # Qt 3D, D-Bus and the OpenGL driver leak, the last after it is unloaded, when no suppression can name it.
            set_property(TEST ${name} APPEND PROPERTY ENVIRONMENT ASAN_OPTIONS=detect_leaks=0)
        else()
            add_test(NAME ${name} COMMAND ${name})
        endif()
        # Qt loads OpenMP before core/neural can tell it not to spin, which is very slow beside other tests.
        set_property(TEST ${name} APPEND PROPERTY ENVIRONMENT OMP_WAIT_POLICY=PASSIVE)
        set_tests_properties(${name} PROPERTIES LABELS ${folder} TIMEOUT 600)
    endforeach()
endfunction()

# The build tree has the installed layout, so a program finds its data in one way wherever it runs.
add_custom_target(marrow_data ALL
    COMMAND ${CMAKE_COMMAND} -E make_directory "${CMAKE_BINARY_DIR}/share/marrow"
    COMMAND ${CMAKE_COMMAND} -E create_symlink "${MARROW_ROOT}/models" "${CMAKE_BINARY_DIR}/share/marrow/models"
    COMMAND ${CMAKE_COMMAND} -E create_symlink "${MARROW_ROOT}/resources" "${CMAKE_BINARY_DIR}/share/marrow/resources")
