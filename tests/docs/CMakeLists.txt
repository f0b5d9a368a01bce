# Every C++ block of the README and the docs is compiled, and run against clips/.
file(GLOB pages CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/README.md ${PROJECT_SOURCE_DIR}/docs/*.md)
add_custom_command(
  OUTPUT snippets.inc
  COMMAND ${CMAKE_COMMAND} "-DPAGES=${pages}" -DOUTPUT=snippets.inc -P ${CMAKE_CURRENT_SOURCE_DIR}/extract.cmake
  DEPENDS ${pages} extract.cmake
  VERBATIM)

animc_add_test(docs)
target_sources(test_docs PRIVATE snippets.inc)
target_include_directories(test_docs SYSTEM PRIVATE ${CMAKE_CURRENT_BINARY_DIR})

add_test(NAME docs_blob COMMAND animc ${PROJECT_SOURCE_DIR}/clips -o assets/anim.bin)
set_tests_properties(docs_blob PROPERTIES FIXTURES_SETUP docs_blob)
set_tests_properties(docs PROPERTIES FIXTURES_REQUIRED docs_blob)
