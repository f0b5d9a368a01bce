# A project with no C++ in it, which takes the installed C API. check.sh builds it.
cmake_minimum_required(VERSION 3.25)
project(c_game LANGUAGES C)
find_package(animc REQUIRED)

add_executable(static_game ../../c/c_api_test.c)
target_link_libraries(static_game PRIVATE animc::c)
add_executable(shared_game ../../c/c_api_test.c)
target_link_libraries(shared_game PRIVATE animc::c_shared)
animc_add_clips(static_game SOURCES ../../c/puppet.json OUTPUT puppet.bin)
