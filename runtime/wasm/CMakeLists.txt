# anim.wasm: the C API as one module that imports nothing of WASI. Only a build for wasm32 comes here.
add_executable(anim_wasm host.cpp $<TARGET_OBJECTS:anim_c_objects>)
animc_configure_target(anim_wasm)
target_link_libraries(anim_wasm PRIVATE anim_c_objects anim_runtime)
set_target_properties(anim_wasm PROPERTIES OUTPUT_NAME anim SUFFIX .wasm)

# A module is downloaded, so it is built for size. Only the sampler and the tick, which gain most, are built for speed.
target_compile_options(anim_runtime PRIVATE -flto -Oz)
target_compile_options(anim_c_objects PRIVATE -flto -Oz)
set(for_speed sample/locate_baseline.cpp mix/direct.cpp player/tick.cpp)
list(TRANSFORM for_speed PREPEND ${PROJECT_SOURCE_DIR}/runtime/src/)
set_source_files_properties(${for_speed} TARGET_DIRECTORY anim_runtime PROPERTIES COMPILE_OPTIONS -O3)

# With the stack first in memory, overflowing it traps and spoils nothing. At -O0 Clang does not look for wasm-opt,
# which it would run without saying that the module has SIMD.
target_link_options(anim_wasm PRIVATE -nostartfiles -O0 LINKER:--lto-O2,--strip-all,--compress-relocations,--stack-first
                    LINKER:--no-entry,--export-dynamic,--export=calloc,--export=free)
