# These run the program through a POSIX shell.
if(UNIX AND NOT CMAKE_CROSSCOMPILING)
  animc_add_test(cli)
  add_dependencies(test_cli animc)
  target_compile_definitions(test_cli PRIVATE ANIMC_PROGRAM="$<TARGET_FILE:animc>")
endif()
