// anim_game [BLOB]: a knight at a tournament. It reloads BLOB whenever that file changes.
#include <iostream>

#include "blob_file.hpp"
#include "draw.hpp"
#include "screen.hpp"
#include "window.hpp"

namespace {

/// False once the user has asked to quit.
bool handle_keys(Window& window, Knight& knight) {
  while (const SDL_Keycode key = window.next_key()) {
    if (key == SDLK_ESCAPE) return false;
    if (key == SDLK_SPACE) knight.attack();
    if (key == SDLK_h) knight.flinch();
  }
  return true;
}

Steering held_keys() {
  const Uint8* held = SDL_GetKeyboardState(nullptr);
  return {.heading = held[SDL_SCANCODE_RIGHT] - held[SDL_SCANCODE_LEFT],
          .running = (SDL_GetModState() & KMOD_SHIFT) != 0};
}

void play(BlobFile& file, Blob blob) {
  Window window("animc - arrows walk, Shift runs, Space attacks, H flinches, Esc quits", screen_width, screen_height);
  Textures textures(window.renderer());
  World world(blob.bank);

  while (handle_keys(window, world.knight())) {
    if (std::optional<Blob> fresh = file.read_if_changed()) {
      world.reload(fresh->bank);
      textures.clear();
      blob = std::move(*fresh);
    }
    draw(world, window.renderer(), textures);
    world.update(held_keys(), window.present());
  }
}

}  // namespace

int main(int argc, char** argv) try {
  if (argc > 2 || (argc == 2 && argv[1][0] == '-')) {
    std::cerr << "usage: anim_game [BLOB]\n";
    return 2;
  }
  std::cout << std::unitbuf;
  BlobFile file(argc == 2 ? argv[1] : GAME_BLOB);
  std::optional<Blob> blob = file.read_if_changed();
  if (!blob) return 1;
  play(file, std::move(*blob));
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
