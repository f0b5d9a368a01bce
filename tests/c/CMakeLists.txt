enable_language(C)
animc_add_clips(puppet_blob SOURCES puppet.json OUTPUT puppet.bin STRICT)
set(blob ${CMAKE_CURRENT_BINARY_DIR}/puppet.bin)

add_executable(c_api_test c_api_test.c)
target_link_libraries(c_api_test PRIVATE animc::c)
set_target_properties(c_api_test PROPERTIES C_STANDARD 99 C_EXTENSIONS OFF COMPILE_WARNING_AS_ERROR ${ANIMC_WERROR})
if(NOT MSVC)
  target_compile_options(c_api_test PRIVATE -Wall -Wextra -Wpedantic)
endif()
add_test(NAME c_api COMMAND c_api_test ${blob})

add_executable(c_api_bench c_api_bench.cpp)
animc_configure_target(c_api_bench)
target_link_libraries(c_api_bench PRIVATE animc::c animc::runtime)

# Python cannot load a library that was built with the sanitizers.
find_package(Python3 3.9 COMPONENTS Interpreter)
if(Python3_FOUND AND NOT ANIMC_SANITIZE)
  add_test(NAME c_api_ctypes COMMAND Python3::Interpreter ${CMAKE_CURRENT_SOURCE_DIR}/test_ctypes.py
                                     $<TARGET_FILE:anim_c_shared> ${PROJECT_SOURCE_DIR}/runtime/c/include/anim/anim.h ${blob})
endif()
