set(blob ${PROJECT_BINARY_DIR}/game.bin)

add_library(anim_game_world STATIC crowd.cpp draw.cpp knight.cpp world.cpp)
target_link_libraries(anim_game_world PUBLIC anim_example_sdl)
target_compile_definitions(anim_game_world PUBLIC GAME_BLOB="${blob}")

add_executable(anim_game blob_file.cpp main.cpp)
add_executable(anim_film film.cpp)
target_link_libraries(anim_game PRIVATE anim_game_world)
target_link_libraries(anim_film PRIVATE anim_game_world)
animc_add_clips(anim_game_world SOURCES ${PROJECT_SOURCE_DIR}/clips/knight.json art/arena.json OUTPUT ${blob}
                EMBED_IMAGES STRICT)

foreach(target IN ITEMS anim_game_world anim_game anim_film)
  animc_configure_target(${target})
endforeach()
