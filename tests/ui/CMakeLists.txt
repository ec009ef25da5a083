set(MARROW_USES_WIDGETS ON)
marrow_tests(DISPLAY LINK marrow_window)

add_test(NAME wayland_test COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/under_weston.sh" $<TARGET_FILE:window_test>
                                   thePictureHasTheScreensPixelsAndIsHitWhereItShows)
set_tests_properties(wayland_test PROPERTIES LABELS wayland TIMEOUT 600 ENVIRONMENT "OMP_WAIT_POLICY=PASSIVE;ASAN_OPTIONS=detect_leaks=0")
