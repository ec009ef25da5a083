# Compiler and output settings, shared by the whole project and by a build of core/neural/torch alone.
include_guard(GLOBAL)
include(GNUInstallDirs)
get_filename_component(MARROW_ROOT "${CMAKE_CURRENT_LIST_DIR}" DIRECTORY)

if(NOT CMAKE_BUILD_TYPE)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
set(CMAKE_CXX_FLAGS_RELEASE "-O2 -fvect-cost-model=dynamic -DNDEBUG")
if(NOT CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
    set(CMAKE_CXX_FLAGS_RELEASE "-O2 -DNDEBUG")
endif()
set(CMAKE_CXX_FLAGS_DEBUG "-Og -g1 -D_GLIBCXX_ASSERTIONS") # With no inlining at all, Eigen is too slow to test.
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_CXX_VISIBILITY_PRESET hidden)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${CMAKE_BINARY_DIR}/bin")

add_compile_options(-Wall -Wextra -Werror -Wno-missing-field-initializers -fno-math-errno)
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
    # GCC 12 reports these falsely inside std::string and Eigen's packet code.
    add_compile_options(-Wno-restrict -Wno-maybe-uninitialized -Wno-array-bounds -Wno-stringop-overread)
endif()
# For folders whose inner loops are made of Eigen's small functions, which GCC stops inlining in a large file.
function(marrow_inline_freely)
    add_compile_options("$<$<AND:$<CXX_COMPILER_ID:GNU>,$<CONFIG:Release>>:--param=max-inline-insns-single=160;--param=inline-unit-growth=150;--param=early-inlining-insns=14>")
endfunction()
add_compile_definitions(QT_NO_KEYWORDS) # Qt's `slots` macro breaks LibTorch's headers.
include("${CMAKE_CURRENT_LIST_DIR}/Instrumentation.cmake")
