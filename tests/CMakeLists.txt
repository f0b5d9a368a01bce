if(CMAKE_CROSSCOMPILING OR NOT ANIMC_COMPILER)
  add_subdirectory(platform)  # It needs only the runtime.
  return()
endif()

if(NOT ANIMC_FETCH_DEPENDENCIES)
  find_package(Catch2 CONFIG QUIET)
endif()
if(NOT Catch2_FOUND)
  animc_fetch(catch2 catchorg/Catch2 v2.13.10)
  add_library(Catch2::Catch2 INTERFACE IMPORTED)
  target_include_directories(Catch2::Catch2 INTERFACE ${source_dir}/single_include)
endif()

add_library(test_main STATIC support/main.cpp)
animc_configure_target(test_main)
target_include_directories(test_main PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_compile_definitions(test_main PUBLIC ANIMC_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
target_link_libraries(test_main PUBLIC Catch2::Catch2 animc_compiler)
if(NOT MSVC)
  target_compile_options(test_main PUBLIC -O0)  # The tests' own code takes far longer to optimise than to run.
endif()
if(ANIMC_FUZZ)
  target_compile_options(test_main PUBLIC -fno-sanitize=fuzzer-no-link)  # No fuzzer runs it.
endif()

# One Catch2 program, test_<name>, from the .cpp files of the calling folder.
function(animc_add_test name)
  file(GLOB sources CONFIGURE_DEPENDS *.cpp)
  add_executable(test_${name} ${sources})
  animc_configure_target(test_${name})
  animc_merge_sources(test_${name})
  target_link_libraries(test_${name} PRIVATE test_main)
  add_test(NAME ${name} COMMAND test_${name})
endfunction()

file(GLOB suites CONFIGURE_DEPENDS */CMakeLists.txt compiler/*/CMakeLists.txt)
foreach(suite IN LISTS suites)
  cmake_path(GET suite PARENT_PATH folder)
  add_subdirectory(${folder})
endforeach()
