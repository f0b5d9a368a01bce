# What the runtime promises a game's build, checked on its headers and on its object code.

# Each public header compiles alone, without exceptions or RTTI.
set(include_folder ${PROJECT_SOURCE_DIR}/runtime/include)
file(GLOB_RECURSE headers CONFIGURE_DEPENDS RELATIVE ${include_folder} ${include_folder}/*.hpp)
add_library(lone_headers OBJECT)
foreach(header IN LISTS headers)
  file(CONFIGURE OUTPUT ${header}.cpp CONTENT "#include \"${header}\"\n")
  target_sources(lone_headers PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/${header}.cpp)
endforeach()
animc_configure_target(lone_headers)
target_include_directories(lone_headers PRIVATE ${include_folder})
set_target_properties(lone_headers PROPERTIES EXPORT_COMPILE_COMMANDS OFF)
if(NOT MSVC)
  target_compile_options(lone_headers PRIVATE -fno-exceptions -fno-rtti)
endif()
add_test(NAME runtime_includes
         COMMAND ${CMAKE_COMMAND} -DFOLDER=${include_folder} -P ${CMAKE_CURRENT_SOURCE_DIR}/includes.cmake)
add_test(NAME runtime_folders COMMAND ${CMAKE_COMMAND} -DSOURCES=${PROJECT_SOURCE_DIR}/runtime/src
                                      -P ${CMAKE_CURRENT_SOURCE_DIR}/folders.cmake)
if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
  add_test(NAME runtime_misuse
           COMMAND ${CMAKE_COMMAND} -DCOMPILER=${CMAKE_CXX_COMPILER} -DFOLDER=${include_folder}
                   -DSOURCE=${CMAKE_CURRENT_SOURCE_DIR}/misuse.cpp -P ${CMAKE_CURRENT_SOURCE_DIR}/misuse.cmake)
endif()

# Instrumented and unoptimised code has symbols of its own.
if(CMAKE_SYSTEM_NAME STREQUAL "Linux" AND CMAKE_BUILD_TYPE STREQUAL "Release" AND NOT ANIMC_SANITIZE AND NOT ANIMC_FUZZ
   AND NOT CMAKE_CXX_FLAGS MATCHES "sanitize|coverage|lto")
  add_test(NAME runtime_symbols
           COMMAND ${CMAKE_COMMAND} -DNM=${CMAKE_NM} -DLIBRARY=$<TARGET_FILE:anim_runtime>
                   -P ${CMAKE_CURRENT_SOURCE_DIR}/symbols.cmake)
endif()
