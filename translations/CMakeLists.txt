find_program(LRELEASE NAMES lrelease lrelease-qt6 HINTS "${QT6_INSTALL_PREFIX}/${QT6_INSTALL_BINS}" REQUIRED)
set(folder "${CMAKE_BINARY_DIR}/share/marrow/translations")
file(GLOB sources CONFIGURE_DEPENDS *.ts)
foreach(source IN LISTS sources)
    get_filename_component(name "${source}" NAME_WE)
    add_custom_command(OUTPUT "${folder}/${name}.qm" DEPENDS "${source}"
        COMMAND ${CMAKE_COMMAND} -E make_directory "${folder}"
        COMMAND "${LRELEASE}" -silent "${source}" -qm "${folder}/${name}.qm")
    list(APPEND compiled "${folder}/${name}.qm")
endforeach()
add_custom_target(marrow_translations ALL DEPENDS ${compiled})

add_test(NAME translations_test COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/update.py" --check)
set_tests_properties(translations_test PROPERTIES LABELS ui)
