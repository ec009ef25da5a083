# Builds for finding faults. They keep the assertions of Eigen and of the standard library.
set(MARROW_SANITISE "" CACHE STRING "Sanitisers to build with: address,undefined or thread")
option(MARROW_FUZZ "Build fuzz-parsers with libFuzzer, which needs Clang" OFF)
option(MARROW_CHECK_ODR "Add the test one_definition_test, which needs GCC" OFF)

if(MARROW_SANITISE)
    add_compile_options(-fsanitize=${MARROW_SANITISE} -fno-sanitize-recover=all -fno-omit-frame-pointer -O1 -g1
                        -UNDEBUG -D_GLIBCXX_ASSERTIONS -Wno-error)
    add_compile_definitions(MARROW_SANITISED)
    add_link_options(-fsanitize=${MARROW_SANITISE})
    if(CMAKE_CXX_COMPILER_ID STREQUAL "Clang")
        add_compile_options(-fsanitize-ignorelist=${CMAKE_CURRENT_LIST_DIR}/sanitiser-ignores.txt)
    endif()
endif()
if(MARROW_FUZZ)
    add_compile_options(-fsanitize=fuzzer-no-link)
    add_compile_definitions(FUZZING_BUILD_MODE_UNSAFE_FOR_PRODUCTION) # Checksums would stop every mutation.
    add_link_options(-fsanitize=fuzzer-no-link)
endif()
if(MARROW_CHECK_ODR) # Objects then carry their types for the test to compare, and are still linked the quick way.
    add_compile_options(-flto -ffat-lto-objects)
    add_link_options(-fno-lto)
endif()
