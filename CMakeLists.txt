cmake_minimum_required(VERSION 3.24)
project(Marrow VERSION 0.1.0 LANGUAGES C CXX)

include(cmake/Settings.cmake)
include(cmake/Targets.cmake)
include(CTest)

find_package(Threads REQUIRED)
# With an older C library this is -pthread, whose one macro does nothing but spoil the shared parsed headers.
set_property(TARGET Threads::Threads PROPERTY INTERFACE_COMPILE_OPTIONS "")
find_package(Eigen3 3.4 REQUIRED NO_MODULE)
find_package(nlohmann_json REQUIRED)
find_package(Qt6 6.4 REQUIRED COMPONENTS Core Gui Widgets Test)

include(cmake/Precompiled.cmake)
include(cmake/Layers.cmake)

marrow_add_folders(integrations core training ui app bench packaging)
if(BUILD_TESTING)
    add_subdirectory(tests)
endif()
