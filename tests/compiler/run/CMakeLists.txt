animc_add_test(run)

# These run the program through a POSIX shell.
if(UNIX)
  add_dependencies(test_run animc)
  target_compile_definitions(test_run PRIVATE ANIMC_PROGRAM="$<TARGET_FILE:animc>")
endif()
