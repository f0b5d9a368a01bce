set(ANIMC_EXECUTABLE "" CACHE FILEPATH "An animc for animc_add_clips to run, in place of the one built here")
set(ANIMC_WASM_MODULE "" CACHE FILEPATH "An anim.wasm of this version for the preview, in place of the one built here")

# A game needs the compiler only to run it, which it cannot do with a cross-compiled one.
set(compiler_is_needed ON)
if(NOT PROJECT_IS_TOP_LEVEL AND (CMAKE_CROSSCOMPILING OR ANIMC_EXECUTABLE))
  set(compiler_is_needed OFF)
endif()

# The module is a second, optimised build of the runtime, which would slow every edit in a debug build.
set(wasm_is_wanted ${PROJECT_IS_TOP_LEVEL})
if(CMAKE_BUILD_TYPE STREQUAL "Debug")
  set(wasm_is_wanted OFF)
endif()

option(ANIMC_COMPILER "Build the clip compiler" ${compiler_is_needed})
option(ANIMC_WASM "Build anim.wasm, which the preview needs, if there is a toolchain for it" ${wasm_is_wanted})
option(ANIMC_EXAMPLES "Build the examples" ${PROJECT_IS_TOP_LEVEL})
option(ANIMC_TESTS "Build the tests and benchmarks" ${PROJECT_IS_TOP_LEVEL})
option(ANIMC_INSTALL "Add the install rules" ${PROJECT_IS_TOP_LEVEL})
option(ANIMC_FETCH_DEPENDENCIES "Fetch the pinned libraries even if the system has them" OFF)
option(ANIMC_MERGE_SOURCES "Compile each folder of the compiler and the tests as one unit" ON)
option(ANIMC_MERGE_RUNTIME "Merge the runtime too: it builds sooner, but a game then links all of it" OFF)
option(ANIMC_WERROR "Treat warnings as errors" OFF)
option(ANIMC_SANITIZE "Build with ASan and UBSan, and stop at the first report" OFF)
option(ANIMC_FUZZ "Build the libFuzzer targets; needs Clang and ANIMC_SANITIZE" OFF)
