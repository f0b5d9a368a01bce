# Sets `animc_wasm_module` to the path of anim.wasm, or to nothing if there is no way to get it. The target animc_wasm
# builds it, where it is not given.

# The runtime needs the range algorithms, which libc++ has from version 16.
function(animc_links_wasm result compiler)
  set(trial ${PROJECT_BINARY_DIR}/CMakeFiles/wasm_trial)
  file(WRITE ${trial}.cpp "#include <algorithm>\nint main() { int one[1]{}; std::ranges::fill(one, 1); }\n")
  execute_process(COMMAND ${compiler} --target=wasm32-wasi -std=c++20 -msimd128 ${trial}.cpp -o ${trial}.wasm
                  RESULT_VARIABLE status OUTPUT_QUIET ERROR_QUIET)
  file(REAL_PATH ${compiler} real_compiler)
  cmake_path(REPLACE_FILENAME real_compiler llvm-ar${CMAKE_HOST_EXECUTABLE_SUFFIX} OUTPUT_VARIABLE archiver)
  if(NOT status EQUAL 0 OR NOT EXISTS ${archiver})
    set(${result} FALSE PARENT_SCOPE)
  endif()
endfunction()

# Builds this project again for wasm32, with none of this build's compiler settings.
function(animc_build_wasm)
  include(ExternalProject)
  set(binary_dir ${PROJECT_BINARY_DIR}/wasm)
  set(unset CC CXX CFLAGS CXXFLAGS LDFLAGS)
  list(TRANSFORM unset PREPEND --unset=)
  animc_library_origins(origins)
  foreach(found IN ITEMS ANIMC_XSIMD_INCLUDE_DIR ANIMC_XXHASH_INCLUDE_DIR ANIMC_FLATBUFFERS_INCLUDE_DIR ANIMC_FLATC)
    if(${found})
      list(APPEND origins -D${found}=${${found}})
    endif()
  endforeach()
  ExternalProject_Add(animc_wasm
    SOURCE_DIR ${PROJECT_SOURCE_DIR}
    BINARY_DIR ${binary_dir}
    CONFIGURE_COMMAND ${CMAKE_COMMAND} -E env ${unset}
      ${CMAKE_COMMAND} -S <SOURCE_DIR> -B <BINARY_DIR> -G ${CMAKE_GENERATOR} -DCMAKE_MAKE_PROGRAM=${CMAKE_MAKE_PROGRAM}
      --toolchain ${PROJECT_SOURCE_DIR}/cmake/toolchains/wasm32.cmake --no-warn-unused-cli
      -DANIMC_WASM_COMPILER=${ANIMC_WASM_COMPILER} -DCMAKE_CXX_COMPILER_LAUNCHER=${CMAKE_CXX_COMPILER_LAUNCHER}
      -DCMAKE_BUILD_TYPE=Release -DCMAKE_RUNTIME_OUTPUT_DIRECTORY_RELEASE=<BINARY_DIR>/bin -DANIMC_WERROR=${ANIMC_WERROR}
      -DANIMC_COMPILER=OFF -DANIMC_EXAMPLES=OFF -DANIMC_TESTS=OFF -DANIMC_INSTALL=OFF -DANIMC_MERGE_RUNTIME=ON
      ${origins}
    BUILD_COMMAND ${CMAKE_COMMAND} --build <BINARY_DIR> --config Release --target anim_wasm
    BUILD_BYPRODUCTS ${binary_dir}/bin/anim.wasm
    BUILD_ALWAYS ON
    INSTALL_COMMAND "")
  set(animc_wasm_module ${binary_dir}/bin/anim.wasm PARENT_SCOPE)
endfunction()

set(animc_wasm_module "")
if(ANIMC_WASM_MODULE)
  if(NOT EXISTS ${ANIMC_WASM_MODULE})
    message(FATAL_ERROR "ANIMC_WASM_MODULE is ${ANIMC_WASM_MODULE}, which does not exist")
  endif()
  set(animc_wasm_module ${ANIMC_WASM_MODULE})
elseif(ANIMC_WASM AND NOT CMAKE_SYSTEM_PROCESSOR STREQUAL "wasm32")
  find_program(ANIMC_WASM_COMPILER NAMES clang++-16 clang++ VALIDATOR animc_links_wasm NO_CMAKE_FIND_ROOT_PATH)
  if(ANIMC_WASM_COMPILER)
    animc_build_wasm()
  else()
    message(STATUS "animc: no Clang for wasm32-wasi was found, so there is no anim.wasm and no `animc preview`")
  endif()
endif()
if(NOT TARGET animc_wasm)
  add_custom_target(animc_wasm)
endif()
