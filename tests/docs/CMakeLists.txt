# Every block of C or C++ and every clip source in the README and the docs is compiled and run as it is written.
find_package(Python3 3.9 COMPONENTS Interpreter)
if(NOT Python3_FOUND)
  message(STATUS "The tests of the docs need Python 3.9, so they are left out")
  return()
endif()

# The blocks are written when CMake runs, so that the compiler finds them as it would any header.
set(blocks ${CMAKE_CURRENT_BINARY_DIR}/blocks)
file(GLOB pages CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/*.md ${PROJECT_SOURCE_DIR}/docs/*.md)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${pages} extract.py pages.py)
execute_process(COMMAND ${Python3_EXECUTABLE} -B ${CMAKE_CURRENT_SOURCE_DIR}/extract.py ${blocks}
                COMMAND_ERROR_IS_FATAL ANY)

add_test(NAME docs_pages COMMAND Python3::Interpreter -B ${CMAKE_CURRENT_SOURCE_DIR}/check_pages.py
                                 $<TARGET_FILE:animc> ${CMAKE_CURRENT_BINARY_DIR}/pages)
set_tests_properties(docs_pages PROPERTIES FIXTURES_SETUP docs_blobs)

find_package(Threads REQUIRED)
add_executable(test_docs docs_test.cpp)
animc_configure_target(test_docs)
target_include_directories(test_docs PRIVATE ${blocks})
target_compile_definitions(test_docs PRIVATE PAGES_DIR="${CMAKE_CURRENT_BINARY_DIR}/pages")
target_link_libraries(test_docs PRIVATE test_main Threads::Threads)
add_test(NAME docs COMMAND test_docs)
set_tests_properties(docs PROPERTIES FIXTURES_REQUIRED docs_blobs ENVIRONMENT SDL_VIDEODRIVER=dummy)

enable_language(C)
add_executable(docs_c_example c_example.c)
target_include_directories(docs_c_example PRIVATE ${blocks})
target_link_libraries(docs_c_example PRIVATE animc::c)
add_test(NAME docs_c_example COMMAND docs_c_example WORKING_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR}/pages/c-api)
set_tests_properties(docs_c_example PROPERTIES FIXTURES_REQUIRED docs_blobs
                                               PASS_REGULAR_EXPRESSION "^[1-9][0-9]* quads\n$")

find_package(SDL2 2.0.18 CONFIG QUIET)
find_path(STB_PARENT_DIR stb/stb_image.h)
if(SDL2_FOUND AND STB_PARENT_DIR)
  target_sources(test_docs PRIVATE tutorial_test.cpp)
  target_include_directories(test_docs SYSTEM PRIVATE ${STB_PARENT_DIR})
  target_link_libraries(test_docs PRIVATE SDL2::SDL2)
else()
  message(STATUS "The tutorial needs SDL2 2.0.18 and stb_image, so its test is left out")
endif()
