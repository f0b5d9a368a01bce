find_package(Python3 3.9 COMPONENTS Interpreter)
find_program(ANIMC_XVFB Xvfb)
find_program(ANIMC_XDOTOOL xdotool)
if(NOT TARGET anim_game OR NOT Python3_FOUND OR NOT ANIMC_XVFB OR NOT ANIMC_XDOTOOL)
  message(STATUS "The examples' tests need SDL2, Python 3, Xvfb and xdotool, so they are left out")
  return()
endif()

add_test(NAME example_game COMMAND Python3::Interpreter -B -m unittest --verbose
         WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR})
set(programs ANIMC=$<TARGET_FILE:animc> GAME=$<TARGET_FILE:anim_game> VIEWER=$<TARGET_FILE:anim_view>
             XVFB=${ANIMC_XVFB} XDOTOOL=${ANIMC_XDOTOOL})
set_tests_properties(example_game PROPERTIES ENVIRONMENT "${programs};LSAN_OPTIONS=suppressions=known_leaks.txt"
                                             TIMEOUT 900)
