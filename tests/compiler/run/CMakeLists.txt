animc_add_test(run)
target_link_libraries(test_run PRIVATE runtime_support)

# These run the program through a POSIX shell.
if(UNIX)
  add_dependencies(test_run animc)
  target_compile_definitions(test_run PRIVATE ANIMC_PROGRAM="$<TARGET_FILE:animc>")
endif()
