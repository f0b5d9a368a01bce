# Gives animc_compiler the preview's page and the runtime's module, so that the program needs no files beside it.
file(GLOB page_files CONFIGURE_DEPENDS ${CMAKE_CURRENT_LIST_DIR}/page/*)
set(page_source ${CMAKE_CURRENT_BINARY_DIR}/generated/preview_files.cpp)
add_custom_command(
  OUTPUT ${page_source}
  COMMAND ${CMAKE_COMMAND} -DFOLDER=${CMAKE_CURRENT_LIST_DIR}/page -DMODULE=${animc_wasm_module} -DOUTPUT=${page_source}
          -P ${CMAKE_CURRENT_LIST_DIR}/embed.cmake
  DEPENDS ${page_files} ${PROJECT_SOURCE_DIR}/runtime/wasm/anim.mjs ${animc_wasm_module} animc_wasm
          ${CMAKE_CURRENT_LIST_DIR}/embed.cmake
  COMMENT "Embedding the preview page"
  VERBATIM)
target_sources(animc_compiler PRIVATE ${page_source})
