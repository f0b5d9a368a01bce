animc_add_test(script)

# These run the program through a POSIX shell.
if(UNIX)
  add_dependencies(test_script animc)
  target_compile_definitions(test_script PRIVATE ANIMC_PROGRAM="$<TARGET_FILE:animc>")
endif()
