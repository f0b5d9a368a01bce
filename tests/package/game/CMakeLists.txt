# A tiny game that takes animc in one of the ways that a real one would. check.sh builds it outside the checkout.
cmake_minimum_required(VERSION 3.25)
project(game LANGUAGES CXX)
enable_testing()
add_compile_options(-fno-exceptions -fno-rtti -Wall -Wextra -Wconversion -Wold-style-cast -Werror)

if(ANIMC_URL)
  include(FetchContent)
  FetchContent_Declare(animc GIT_REPOSITORY ${ANIMC_URL} GIT_TAG ${ANIMC_TAG})
  FetchContent_MakeAvailable(animc)
elseif(ANIMC_FOLDER)
  add_subdirectory(${ANIMC_FOLDER} animc)
else()
  find_package(animc 2.0 REQUIRED)
endif()

add_executable(game main.cpp)
target_link_libraries(game PRIVATE animc::runtime)
animc_add_clips(game SOURCES clips EXCLUDE draft* OUTPUT assets/anim.bin HEADER names.hpp NAMESPACE game::names)
