find_package(meshoptimizer REQUIRED)
marrow_tests(LINK marrow_io meshoptimizer::meshoptimizer ${ZIP_LIBRARY})
