add_executable(anim_play play.cpp)
animc_configure_target(anim_play)
target_link_libraries(anim_play PRIVATE animc::runtime)

if(EXISTS ${CMAKE_CURRENT_SOURCE_DIR}/game/CMakeLists.txt AND NOT CMAKE_CROSSCOMPILING)
  add_subdirectory(game)
endif()
