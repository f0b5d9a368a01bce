# These tests use no test library, so that they build for every platform and run under its emulator.
foreach(program IN ITEMS golden_playback hold_blobs)
  add_executable(${program} ${program}.cpp)
  animc_configure_target(${program})
  target_link_libraries(${program} PRIVATE animc::runtime)
endforeach()

target_sources(golden_playback PRIVATE file_map_wasi.cpp)
animc_add_clips(golden_playback SOURCES clips.json hero.json OUTPUT golden.bin STRICT)
set(golden_hash ${CMAKE_CURRENT_SOURCE_DIR}/golden_hash.txt)
add_test(NAME platform_golden COMMAND golden_playback golden.bin ${golden_hash})
add_custom_target(update_golden_hash COMMAND golden_playback golden.bin ${golden_hash} --update VERBATIM)

if(WIN32)
  add_library(windows_first OBJECT windows_first.cpp)
  animc_configure_target(windows_first)
  target_link_libraries(windows_first PRIVATE animc::runtime animc::c)
endif()

find_package(Python3 3.9 COMPONENTS Interpreter)
if(ANIMC_COMPILER AND NOT Python3_FOUND)
  message(STATUS "The test of files and paths needs Python 3, so it is left out")
elseif(ANIMC_COMPILER)
  add_test(NAME platform_files COMMAND Python3::Interpreter ${CMAKE_CURRENT_SOURCE_DIR}/check_files.py
                                       $<TARGET_FILE:animc> $<TARGET_FILE:hold_blobs> ${CMAKE_CROSSCOMPILING_EMULATOR})
endif()

if(ANIMC_COMPILER AND CMAKE_CROSSCOMPILING)
  # Baking calls the platform's libm, so its blob may differ in last bits. It must still open and play both ways alike.
  add_test(NAME platform_bake COMMAND animc ${CMAKE_CURRENT_SOURCE_DIR}/clips.json
                                     ${CMAKE_CURRENT_SOURCE_DIR}/hero.json -o baked.bin)
  add_test(NAME platform_bake_plays COMMAND golden_playback baked.bin baked_hash.txt --update)
  set_tests_properties(platform_bake PROPERTIES FIXTURES_SETUP baked)
  set_tests_properties(platform_bake_plays PROPERTIES FIXTURES_REQUIRED baked)
endif()
