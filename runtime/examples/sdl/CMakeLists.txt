# The window and the textures that the game and the viewer share.
add_library(anim_example_sdl STATIC textures.cpp window.cpp)
animc_configure_target(anim_example_sdl)
target_include_directories(anim_example_sdl PUBLIC .)
target_compile_definitions(anim_example_sdl PUBLIC SDL_MAIN_HANDLED)
target_link_libraries(anim_example_sdl PUBLIC animc::runtime SDL2::SDL2 PRIVATE animc_stb animc_webp)
