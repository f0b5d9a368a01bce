find_package(SDL2 2.0.18 CONFIG QUIET)
if(NOT SDL2_FOUND OR NOT TARGET animc::animc)
  message(STATUS "The example game needs SDL2 2.0.18 and animc, so it is left out")
  return()
endif()

add_executable(anim_game canvas.cpp crowd.cpp knight.cpp live_bank.cpp main.cpp world.cpp)
animc_configure_target(anim_game)
target_link_libraries(anim_game PRIVATE animc::runtime SDL2::SDL2)

set(blob ${PROJECT_BINARY_DIR}/game.bin)
animc_add_clips(anim_game SOURCES ${PROJECT_SOURCE_DIR}/clips/knight.json arena.json OUTPUT ${blob} STRICT)
target_compile_definitions(anim_game PRIVATE SDL_MAIN_HANDLED GAME_BLOB="${blob}")
