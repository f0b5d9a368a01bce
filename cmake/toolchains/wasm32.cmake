# WebAssembly with SIMD, with Clang and WASI's C and C++ libraries. Programs run under Node.
# Debian's packages need no settings. For the WASI SDK, set ANIMC_WASM_COMPILER to its clang++.
set(CMAKE_SYSTEM_NAME Generic)
set(CMAKE_SYSTEM_PROCESSOR wasm32)
list(APPEND CMAKE_SYSTEM_PREFIX_PATH /usr/local /usr)  # For the header-only libraries, which serve any target.
find_program(ANIMC_WASM_COMPILER NAMES clang++-16 clang++ REQUIRED)
list(APPEND CMAKE_TRY_COMPILE_PLATFORM_VARIABLES ANIMC_WASM_COMPILER)
set(CMAKE_CXX_COMPILER ${ANIMC_WASM_COMPILER})
set(CMAKE_CXX_COMPILER_TARGET wasm32-wasi)
# Only the compiler's own archiver can read its objects.
file(REAL_PATH ${ANIMC_WASM_COMPILER} real_compiler)
cmake_path(GET real_compiler PARENT_PATH tool_folder)
find_program(CMAKE_AR llvm-ar PATHS ${tool_folder} NO_DEFAULT_PATH REQUIRED)
find_program(CMAKE_RANLIB llvm-ranlib PATHS ${tool_folder} NO_DEFAULT_PATH REQUIRED)
set(CMAKE_CXX_FLAGS_INIT "-msimd128 -mbulk-memory -mnontrapping-fptoint -msign-ext -fno-exceptions")
set(CMAKE_EXE_LINKER_FLAGS_INIT -Wl,-z,stack-size=1048576)
set(CMAKE_CROSSCOMPILING_EMULATOR node --no-warnings ${CMAKE_CURRENT_LIST_DIR}/run_wasi.mjs)
