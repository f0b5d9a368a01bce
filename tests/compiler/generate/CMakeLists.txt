animc_add_test(generate)

# A name that is longer than any string literal of MSVC.
string(REPEAT "long'" 14000 long_name)
file(CONFIGURE OUTPUT long.json CONTENT [[{"name": "@long_name@", "duration": 1}]] @ONLY)

animc_add_clips(test_generate SOURCES awkward.json ${CMAKE_CURRENT_BINARY_DIR}/long.json OUTPUT awkward.bin
                HEADER generated/awkward-names.hpp EMBED generated/embedded.hpp STRICT)
animc_add_clips(test_generate SOURCES ${PROJECT_SOURCE_DIR}/tests/fuzz/seeds/everything.json OUTPUT everything.bin
                HEADER generated/time.hpp STRICT)
