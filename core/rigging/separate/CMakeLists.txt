marrow_inline_freely()
find_path(BOOST_HEADERS boost/graph/adjacency_list.hpp REQUIRED)
marrow_library(separate PUBLIC marrow_model)
target_include_directories(marrow_separate SYSTEM PRIVATE "${BOOST_HEADERS}")
