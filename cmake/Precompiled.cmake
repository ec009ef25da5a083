# The libraries' headers take longer to parse than most of our sources do, so all targets share one parsed copy.
set(common <algorithm> <array> <filesystem> <functional> <map> <memory> <mutex> <numeric> <optional> <set> <span>
           <string> <unordered_map> <variant> <vector> <Eigen/Core> <Eigen/Geometry>)
set(qt <QApplication> <QAction> <QBoxLayout> <QComboBox> <QLabel> <QObject> <QPainter> <QPushButton> <QTimer> <QWidget>)

if(CMAKE_UNITY_BUILD AND CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
    add_compile_options($<$<COMPILE_LANGUAGE:CXX>:-Wno-subobject-linkage>) # GCC takes a grouped source for a header.
endif()

# For code whose speed does not matter. From 12.4 on, GCC refuses the parsed copy unless one setting of -O2 is kept.
set(MARROW_QUICK_TO_COMPILE -O1)
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_GREATER_EQUAL 12.4
   AND CMAKE_SYSTEM_PROCESSOR STREQUAL "x86_64")
    list(APPEND MARROW_QUICK_TO_COMPILE $<$<NOT:$<CONFIG:Debug>>:-mvzeroupper>)
endif()

file(CONFIGURE OUTPUT "${CMAKE_BINARY_DIR}/empty.cpp" CONTENT "")
foreach(kind IN ITEMS plain qt)
    add_library(precompiled_${kind} OBJECT EXCLUDE_FROM_ALL "${CMAKE_BINARY_DIR}/empty.cpp")
    target_link_libraries(precompiled_${kind} PRIVATE Eigen3::Eigen)
    target_precompile_headers(precompiled_${kind} PRIVATE ${common})
endforeach()
target_link_libraries(precompiled_qt PRIVATE Qt6::Widgets)
target_precompile_headers(precompiled_qt PRIVATE ${qt})

# With CMAKE_UNITY_BUILD, neighbouring sources of one folder compile as one, and so share their instances of templates.
function(marrow_group_sources target)
    set_target_properties(${target} PROPERTIES UNITY_BUILD_MODE GROUP)
    get_target_property(sources ${target} SOURCES)
    list(FILTER sources INCLUDE REGEX "\\.cpp$")
    list(FILTER sources EXCLUDE REGEX "_test\\.cpp$")
    foreach(source IN LISTS sources)
        cmake_path(GET source PARENT_PATH folder)
        cmake_path(GET folder FILENAME folder)
        math(EXPR count_${folder} "0${count_${folder}} + 1")
        math(EXPR group "(${count_${folder}} - 1) / 13")
        set_source_files_properties("${source}" PROPERTIES UNITY_GROUP "${folder}${group}")
    endforeach()
endfunction()

# Gives a target the parsed headers: with Qt's if its folder has set MARROW_USES_WIDGETS.
function(marrow_precompile target)
    if(MARROW_USES_WIDGETS)
        target_link_libraries(${target} PRIVATE Qt6::Widgets)
        target_precompile_headers(${target} REUSE_FROM precompiled_qt)
    else()
        target_precompile_headers(${target} REUSE_FROM precompiled_plain)
    endif()
    marrow_group_sources(${target})
    # A program is otherwise compiled with -fPIE, which the parsed copy was not.
    set_target_properties(${target} PROPERTIES POSITION_INDEPENDENT_CODE OFF)
    target_compile_options(${target} PRIVATE ${CMAKE_CXX_COMPILE_OPTIONS_PIC})
endfunction()
