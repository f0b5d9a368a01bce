animc_add_test(runtime)
if(NOT MSVC)
  target_compile_options(test_runtime PRIVATE $<$<CONFIG:Release>:-O1>)  # They take longer to compile than to run.
endif()
add_subdirectory(allocation)
add_subdirectory(contract)
