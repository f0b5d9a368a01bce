find_package(Python3 3.9 COMPONENTS Interpreter)
find_program(ANIMC_CHROMIUM NAMES chromium chromium-browser google-chrome)
if(NOT UNIX OR NOT Python3_FOUND OR NOT ANIMC_CHROMIUM)
  message(STATUS "The preview's tests need Python 3 and Chromium on Unix, so they are left out")
  return()
endif()

add_test(NAME preview COMMAND Python3::Interpreter -B -m unittest --verbose
         WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR})
set_tests_properties(preview PROPERTIES ENVIRONMENT "ANIMC=$<TARGET_FILE:animc>;CHROMIUM=${ANIMC_CHROMIUM}"
                                        TIMEOUT 1200)
