# Compiler settings for our own targets. None of them reaches a consumer.
if(PROJECT_IS_TOP_LEVEL)
  if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
  endif()
  set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
  set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
  set(CMAKE_LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib)
  set(CMAKE_ARCHIVE_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib)
endif()

# A game neither chooses which of our files are merged, nor lints them.
set(CMAKE_UNITY_BUILD OFF)
if(NOT PROJECT_IS_TOP_LEVEL)
  set(CMAKE_CXX_CLANG_TIDY "")
endif()

if(ANIMC_SANITIZE)
  add_compile_options(-fsanitize=address,undefined,float-cast-overflow -fno-sanitize-recover=all
                      -fno-omit-frame-pointer -D_GLIBCXX_ASSERTIONS)
  add_link_options(-fsanitize=address,undefined)
endif()
if(ANIMC_FUZZ)
  add_compile_options(-fsanitize=fuzzer-no-link)
endif()

function(animc_configure_target target)
  target_compile_features(${target} PUBLIC cxx_std_20)
  set_target_properties(${target} PROPERTIES CXX_EXTENSIONS OFF COMPILE_WARNING_AS_ERROR ${ANIMC_WERROR})
  if(WIN32)
    target_compile_definitions(${target} PRIVATE NOMINMAX _CRT_SECURE_NO_WARNINGS)
  endif()
  if(MSVC)
    target_compile_options(${target} PRIVATE /utf-8 /fp:precise /permissive-)
  else()
    # A fused multiply-add rounds differently, and every platform must give the same bits.
    target_compile_options(${target} PRIVATE -ffp-contract=off -fno-fast-math)
  endif()

  if(NOT PROJECT_IS_TOP_LEVEL)
    # A game's own flags reach us too, and its warnings are not meant for our code.
    target_compile_options(${target} PRIVATE -w)
  elseif(NOT MSVC)
    target_compile_options(${target} PRIVATE -Wall -Wextra -Wpedantic -Wshadow -Wno-missing-field-initializers)
  endif()
endfunction()

# Compiles the target's sources as one unit for each of the current folder's subfolders, and one for the folder itself.
# Parsing the same headers for each small file would take several times as long. The files of a unit must not use one
# private name for two things.
function(animc_merge_sources target)
  set_target_properties(${target} PROPERTIES UNITY_BUILD ${ANIMC_MERGE_SOURCES} UNITY_BUILD_MODE GROUP
                        UNITY_BUILD_CODE_BEFORE_INCLUDE "// NOLINTNEXTLINE(bugprone-suspicious-include)")
  get_target_property(sources ${target} SOURCES)
  list(FILTER sources EXCLUDE REGEX "_windows[.]cpp$")  # The macros of <windows.h> must reach no other file.
  foreach(source IN LISTS sources)
    cmake_path(ABSOLUTE_PATH source)
    cmake_path(RELATIVE_PATH source OUTPUT_VARIABLE path)
    set(unit top)
    if(path MATCHES "^([a-z_]+)/")
      set(unit ${CMAKE_MATCH_1})
    endif()
    set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${unit})
  endforeach()
  # GCC takes a merged file for a header, whose classes should have no members of private types.
  target_compile_options(${target} PRIVATE $<$<COMPILE_LANG_AND_ID:CXX,GNU>:-Wno-subobject-linkage>)
  # An unoptimised unit can have more sections than a plain Windows object holds.
  target_compile_options(${target} PRIVATE $<$<BOOL:${MSVC}>:/bigobj> $<$<BOOL:${MINGW}>:-Wa,-mbig-obj>)
endfunction()
