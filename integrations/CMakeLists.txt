# The Blender add-on, as the zip that Blender installs, beside the script with which the window has it do so.
set(folder "${CMAKE_BINARY_DIR}/share/marrow/blender")
file(GLOB sources CONFIGURE_DEPENDS blender/marrow/*.py)
add_custom_command(OUTPUT "${folder}/marrow.zip"
    COMMAND ${CMAKE_COMMAND} -E make_directory "${folder}"
    COMMAND ${CMAKE_COMMAND} -E tar cf "${folder}/marrow.zip" --format=zip ${sources}
    COMMAND ${CMAKE_COMMAND} -E copy install.py "${folder}"
    DEPENDS ${sources} blender/install.py WORKING_DIRECTORY "${CMAKE_CURRENT_SOURCE_DIR}/blender" VERBATIM)
add_custom_target(marrow_blender_add_on DEPENDS "${folder}/marrow.zip")
add_dependencies(marrow_data marrow_blender_add_on)
install(DIRECTORY "${folder}" DESTINATION share/marrow)
