# Compiler settings for our own targets. None of them reaches a consumer.
if(PROJECT_IS_TOP_LEVEL)
  if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
  endif()
  set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
  set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
  set(CMAKE_ARCHIVE_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib)
endif()

# Our files have private names and per-file instruction sets, so they cannot be merged. Nor are they a game's to lint.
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
