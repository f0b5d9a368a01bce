file(GLOB_RECURSE stage_sources CONFIGURE_DEPENDS *.cpp)
list(FILTER stage_sources EXCLUDE REGEX "/compiler/cli/")
add_library(animc_compiler STATIC ${stage_sources})
animc_configure_target(animc_compiler)
target_include_directories(animc_compiler PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(animc_compiler PUBLIC anim_runtime anim_schema nlohmann_json::nlohmann_json fmt::fmt
                                            Threads::Threads)

file(GLOB command_sources CONFIGURE_DEPENDS cli/*.cpp)
add_executable(animc ${command_sources})
animc_configure_target(animc)
target_compile_definitions(animc PRIVATE ANIMC_VERSION="${PROJECT_VERSION}")
target_link_libraries(animc PRIVATE animc_compiler CLI11::CLI11)
