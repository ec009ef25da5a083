# Every build first checks that no include breaks the order of the folders.
add_custom_target(marrow_layers ALL
    COMMAND ${CMAKE_COMMAND} "-DROOT=${MARROW_ROOT}" -P "${CMAKE_CURRENT_LIST_DIR}/CheckLayers.cmake" VERBATIM)
