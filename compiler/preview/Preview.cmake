# Gives animc_compiler the preview's page, so that the program needs no files beside it.
file(GLOB page_files CONFIGURE_DEPENDS ${CMAKE_CURRENT_LIST_DIR}/page/*)
set(page_source ${CMAKE_CURRENT_BINARY_DIR}/generated/empty_page.cpp)
add_custom_command(
  OUTPUT ${page_source}
  COMMAND ${CMAKE_COMMAND} -DFOLDER=${CMAKE_CURRENT_LIST_DIR}/page -DOUTPUT=${page_source} -P
          ${CMAKE_CURRENT_LIST_DIR}/embed_page.cmake
  DEPENDS ${page_files} ${CMAKE_CURRENT_LIST_DIR}/embed_page.cmake
  COMMENT "Embedding the preview page"
  VERBATIM)
target_sources(animc_compiler PRIVATE ${page_source})
