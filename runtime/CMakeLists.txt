set(generated ${CMAKE_CURRENT_BINARY_DIR}/generated)
set(schema ${PROJECT_SOURCE_DIR}/schema)
add_custom_command(
  OUTPUT ${generated}/anim_generated.h
  COMMAND animc_flatc --cpp --scoped-enums -o ${generated} ${schema}/anim.fbs
  DEPENDS ${schema}/anim.fbs animc_flatc
  VERBATIM)

# The blob's format, for the runtime and the baker. It is headers only, and private to both.
add_library(anim_schema INTERFACE ${generated}/anim_generated.h)
target_include_directories(anim_schema INTERFACE ${schema})
target_include_directories(anim_schema SYSTEM INTERFACE ${generated})
target_link_libraries(anim_schema INTERFACE animc_flatbuffers animc_xxhash)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS src/*.cpp)
add_library(anim_runtime STATIC ${sources} ${schema}/checksum.cpp)
add_library(animc::runtime ALIAS anim_runtime)
animc_configure_target(anim_runtime)
target_include_directories(anim_runtime PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include> PRIVATE src)
target_link_libraries(anim_runtime PRIVATE $<BUILD_INTERFACE:anim_schema> $<BUILD_INTERFACE:animc_xsimd>)
set_target_properties(anim_runtime PROPERTIES EXPORT_NAME runtime POSITION_INDEPENDENT_CODE ON
                                              VISIBILITY_INLINES_HIDDEN ON)
if(NOT PROJECT_IS_TOP_LEVEL)
  set_target_properties(anim_runtime PROPERTIES SYSTEM ON)  # A game's warnings skip our headers, as when installed.
endif()

# CMake leaves out a file that has options of its own, such as an instruction set.
if(ANIMC_MERGE_RUNTIME)
  animc_merge_sources(anim_runtime)
  target_compile_definitions(anim_runtime PRIVATE ANIM_IS_MERGED)
  target_compile_options(anim_runtime PRIVATE $<$<NOT:$<BOOL:${MSVC}>>:-Wno-shadow>)  # The usual build checks this.
endif()

if(NOT MSVC)
  # -O2 is as fast here as -O3, and much smaller.
  target_compile_options(anim_runtime PRIVATE -fno-exceptions -fno-rtti -ffunction-sections -fdata-sections
                                              $<$<CONFIG:Release>:-O2>)
endif()
if(CMAKE_EXECUTABLE_FORMAT STREQUAL "ELF")
  target_compile_options(anim_runtime PRIVATE -fno-semantic-interposition)
endif()

# The compiler is asked for its target, as `-A ARM64` or `-m32` leaves CMAKE_SYSTEM_PROCESSOR as it was.
include(CheckCXXSourceCompiles)
block()
  set(CMAKE_REQUIRED_QUIET ON)
  set(CMAKE_REQUIRED_INCLUDES ${CMAKE_CURRENT_SOURCE_DIR}/src)
  set(CMAKE_TRY_COMPILE_TARGET_TYPE STATIC_LIBRARY)
  check_cxx_source_compiles("#include \"x86.hpp\"\nextern char array[ANIM_HAS_AVX2];" ANIMC_TARGETS_X86_64)
  check_cxx_source_compiles("#ifndef __i386__\n#error\n#endif\nextern int number;" ANIMC_TARGETS_I386)
endblock()

if(ANIMC_TARGETS_I386 AND NOT MSVC)
  target_compile_options(anim_runtime PRIVATE -msse2 -mfpmath=sse)  # The x87 rounds differently.
endif()

# Always optimised: an inline function left out of line here could serve callers on processors without AVX2.
set(avx2_options)
if(APPLE)
  set(avx2_options -Xarch_x86_64 -mavx2 -O2)  # One build may be for several processors.
elseif(ANIMC_TARGETS_X86_64)
  set(avx2_options "$<IF:$<BOOL:${MSVC}>,/arch:AVX2,-mavx2;-O2>")
  if(WIN32 AND CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
    # GCC aligns a Windows stack to 16 bytes only, yet may spill 32-byte vectors with aligned moves.
    list(APPEND avx2_options -Wa,-muse-unaligned-vector-move)
  endif()
endif()
set_source_files_properties(src/sample/locate_avx2.cpp PROPERTIES COMPILE_OPTIONS "${avx2_options}")
