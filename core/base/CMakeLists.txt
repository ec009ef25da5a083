marrow_inline_freely()
find_package(TBB REQUIRED)
marrow_library(base PUBLIC Eigen3::Eigen Threads::Threads PRIVATE TBB::tbb ${CMAKE_DL_LIBS})

# One folder for each operating system defines platform.h.
string(TOLOWER "${CMAKE_SYSTEM_NAME}" system)
file(GLOB others CONFIGURE_DEPENDS */*.cpp)
list(FILTER others EXCLUDE REGEX "/${system}/[^/]*$")
set_source_files_properties(${others} PROPERTIES HEADER_FILE_ONLY ON)
