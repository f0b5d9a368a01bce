cmake_minimum_required(VERSION 3.25)
project(animc VERSION 1.0.0 DESCRIPTION "2D keyframe animation for C++ games" LANGUAGES CXX)

option(ANIMC_TESTS "Build the tests and benchmarks" ${PROJECT_IS_TOP_LEVEL})

include(cmake/Settings.cmake)
include(cmake/Dependencies.cmake)

add_subdirectory(runtime)
add_subdirectory(compiler)
if(ANIMC_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
