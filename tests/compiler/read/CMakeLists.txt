animc_add_test(read)

find_program(ANIMC_NODE NAMES node nodejs)
if(ANIMC_NODE)
  add_test(NAME against_node COMMAND ${ANIMC_NODE} ${CMAKE_CURRENT_SOURCE_DIR}/against_node.mjs $<TARGET_FILE:animc>)
else()
  message(STATUS "The test of scripts against Node needs Node, so it is left out")
endif()
