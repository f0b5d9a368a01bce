if(NOT animc_wasm_module)
  add_test(NAME preview_says_what_is_missing COMMAND animc preview ${PROJECT_SOURCE_DIR}/clips -o page.html)
  set_tests_properties(preview_says_what_is_missing PROPERTIES PASS_REGULAR_EXPRESSION "without anim.wasm")
  return()
endif()

# The first Python on the path need not be the one that the system's Selenium is installed for.
function(animc_has_selenium result python)
  execute_process(COMMAND ${python} -c "import selenium, sys; sys.exit(sys.version_info < (3, 11))"
                  RESULT_VARIABLE status OUTPUT_QUIET ERROR_QUIET)
  if(NOT status EQUAL 0)
    set(${result} FALSE PARENT_SCOPE)
  endif()
endfunction()
find_program(ANIMC_SELENIUM_PYTHON python3 VALIDATOR animc_has_selenium)
if(NOT ANIMC_SELENIUM_PYTHON)
  message(STATUS "The preview's tests need Python 3.11 with Selenium, so they are left out")
  return()
endif()

function(animc_add_preview_test name environment)
  add_test(NAME preview_${name} COMMAND ${ANIMC_SELENIUM_PYTHON} -B -m unittest --verbose ${ARGN}
           WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR})
  set_tests_properties(preview_${name} PROPERTIES ENVIRONMENT "ANIMC=$<TARGET_FILE:animc>;${environment}" TIMEOUT 600)
endfunction()

function(animc_add_browser_test name browser driver)
  if(NOT browser OR NOT driver)
    message(STATUS "The preview is not tested in ${name}, as it or its driver was not found")
    return()
  endif()
  animc_add_preview_test(${name} "BROWSER=${browser};DRIVER=${driver}" test_controls test_playback test_stage test_text)
endfunction()

animc_add_preview_test(command "" test_command)
# The sanitizers see only the command, which the test above has run.
if(NOT ANIMC_SANITIZE)
  find_program(ANIMC_CHROMIUM NAMES chromium chromium-browser google-chrome)
  find_program(ANIMC_CHROMEDRIVER chromedriver)
  find_program(ANIMC_FIREFOX NAMES firefox-esr firefox)
  find_program(ANIMC_GECKODRIVER geckodriver HINTS ${PROJECT_BINARY_DIR}/geckodriver/bin)
  animc_add_browser_test(chromium ${ANIMC_CHROMIUM} ${ANIMC_CHROMEDRIVER})
  animc_add_browser_test(firefox ${ANIMC_FIREFOX} ${ANIMC_GECKODRIVER})
endif()
