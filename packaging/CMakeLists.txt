# The program finds lib/marrow and share/marrow beside its own folder, so these places are fixed.
get_target_property(modules marrow_modules MANUALLY_ADDED_DEPENDENCIES)
set_target_properties(marrow ${modules} PROPERTIES INSTALL_RPATH_USE_LINK_PATH ON)
install(TARGETS marrow DESTINATION bin)
install(TARGETS ${modules} DESTINATION lib/marrow)
install(DIRECTORY "${MARROW_ROOT}/models" "${MARROW_ROOT}/resources" DESTINATION share/marrow)
install(DIRECTORY "${CMAKE_BINARY_DIR}/share/marrow/translations" DESTINATION share/marrow OPTIONAL)
install(DIRECTORY "${MARROW_ROOT}/docs" DESTINATION share/doc/marrow)
install(FILES "${MARROW_ROOT}/README.md" "${MARROW_ROOT}/NOTICES.md" "${MARROW_ROOT}/LICENSE"
              "${MARROW_ROOT}/CHANGELOG.md" DESTINATION share/doc/marrow)

install(FILES marrow.desktop DESTINATION share/applications)
install(FILES marrow.xml DESTINATION share/mime/packages)
install(FILES app.marrow.Marrow.metainfo.xml DESTINATION share/metainfo)
install(FILES "${MARROW_ROOT}/resources/icons/marrow.svg" DESTINATION share/icons/hicolor/scalable/apps)
install(FILES completion.bash DESTINATION share/bash-completion/completions RENAME marrow)

add_custom_command(OUTPUT marrow.1
    COMMAND ${CMAKE_COMMAND} -DPROGRAM=$<TARGET_FILE:marrow> -DVERSION=${PROJECT_VERSION}
            -DOUTPUT=${CMAKE_CURRENT_BINARY_DIR}/marrow.1 -P "${CMAKE_CURRENT_SOURCE_DIR}/ManPage.cmake"
    DEPENDS marrow ManPage.cmake marrow.1.in VERBATIM)
install(FILES "${CMAKE_CURRENT_BINARY_DIR}/marrow.1" DESTINATION share/man/man1)

# Everything that is installed, and no test.
add_custom_target(marrow_product ALL DEPENDS marrow.1)
add_dependencies(marrow_product marrow marrow_modules)
