file(GLOB_RECURSE stage_sources RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} CONFIGURE_DEPENDS *.cpp)
list(FILTER stage_sources EXCLUDE REGEX "^cli/")
add_library(animc_compiler STATIC ${stage_sources})
animc_configure_target(animc_compiler)
animc_merge_sources(animc_compiler)
set_source_files_properties(read/image_header.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)  # It holds stb's code.
target_include_directories(animc_compiler PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(animc_compiler PUBLIC anim_runtime anim_schema animc_json animc_fmt
                                     PRIVATE animc_fast_float animc_stb animc_webp)
include(preview/Preview.cmake)

file(GLOB command_sources CONFIGURE_DEPENDS cli/*.cpp)
add_executable(animc ${command_sources})
animc_configure_target(animc)
animc_merge_sources(animc)
target_compile_definitions(animc PRIVATE ANIMC_VERSION="${PROJECT_VERSION}")
target_link_libraries(animc PRIVATE animc_compiler animc_cli11)

if(MINGW)
  target_link_options(animc PRIVATE -static)  # One file, which runs without MinGW's DLLs.
endif()
if(NOT PROJECT_IS_TOP_LEVEL)
  # Many games turn exceptions and RTTI off for their whole tree.
  target_compile_options(animc_compiler PUBLIC "$<IF:$<BOOL:${MSVC}>,/EHsc;/GR,-fexceptions;-frtti>")
endif()
