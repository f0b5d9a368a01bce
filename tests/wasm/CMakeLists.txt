find_program(ANIMC_NODE node)
if(NOT animc_wasm_module OR NOT ANIMC_NODE OR ANIMC_SANITIZE)
  message(STATUS "The tests of anim.wasm need it and Node, and no sanitizer, so they are left out")
  return()
endif()

add_test(NAME wasm_module COMMAND ${ANIMC_NODE} ${CMAKE_CURRENT_SOURCE_DIR}/module_test.mjs ${animc_wasm_module}
                                  ${PROJECT_BINARY_DIR}/tests/c/puppet.bin)
