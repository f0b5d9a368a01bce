# What the runtime's tests and fuzzers share.
file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_library(runtime_support STATIC ${sources})
animc_configure_target(runtime_support)
animc_merge_sources(runtime_support)
target_link_libraries(runtime_support PUBLIC animc_compiler)
if(NOT MSVC)
  target_compile_options(runtime_support PRIVATE -O0)  # It takes longer to optimise than to run.
endif()
