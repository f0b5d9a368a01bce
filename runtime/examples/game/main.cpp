// anim_game [BLOB]: a knight in an arena. It reloads BLOB whenever that file changes.
#include <SDL.h>

#include <algorithm>
#include <chrono>
#include <iostream>
#include <memory>
#include <thread>

#include "clip_names.hpp"
#include "live_bank.hpp"
#include "world.hpp"

using namespace std::chrono_literals;

namespace {

/// False once the user has asked to quit.
bool handle_input(Knight& knight) {
  for (SDL_Event event; SDL_PollEvent(&event) != 0;) {
    const SDL_Keycode key = event.type == SDL_KEYDOWN && event.key.repeat == 0 ? event.key.keysym.sym : 0;
    if (event.type == SDL_QUIT || key == SDLK_ESCAPE) return false;
    if (key == SDLK_SPACE) knight.attack();
    if (key == SDLK_h) knight.take_hit();
  }
  return true;
}

int heading() {
  const Uint8* held = SDL_GetKeyboardState(nullptr);
  return held[SDL_SCANCODE_RIGHT] - held[SDL_SCANCODE_LEFT];
}

void run(LiveBank& bank, SDL_Renderer* renderer) {
  using Clock = std::chrono::steady_clock;
  const auto world = std::make_unique<World>(bank.library());
  Canvas canvas;
  for (auto last = Clock::now(); handle_input(world->knight());) {
    bank.refresh([&] { world->reload(); });
    const auto now = Clock::now();
    // After a stall the game slows down, and skips nothing.
    world->update(std::min<Clock::duration>(now - std::exchange(last, now), 50ms), heading());
    world->draw(canvas);
    canvas.present(renderer);
    std::this_thread::sleep_until(now + 8ms);  // Not every driver waits for the display.
  }
}

}  // namespace

int main(int argc, char** argv) {
  if (argc > 2 || (argc == 2 && argv[1][0] == '-')) {
    std::cerr << "usage: anim_game [BLOB]\n";
    return 2;
  }
  std::cout << std::unitbuf;
  LiveBank bank(argc == 2 ? argv[1] : GAME_BLOB, clips::all);
  if (!bank.refresh([] {})) return 1;

  SDL_SetMainReady();
  SDL_SetHint(SDL_HINT_RENDER_VSYNC, "1");
  SDL_Window* window = nullptr;
  SDL_Renderer* renderer = nullptr;
  if (SDL_Init(SDL_INIT_VIDEO) != 0 ||
      SDL_CreateWindowAndRenderer(screen_width, screen_height, SDL_WINDOW_RESIZABLE, &window, &renderer) != 0) {
    std::cerr << "cannot open a window: " << SDL_GetError() << '\n';
    return 1;
  }
  SDL_SetWindowTitle(window, "animc - arrows walk, Space attacks, H takes a hit, Esc quits");
  SDL_RenderSetLogicalSize(renderer, screen_width, screen_height);
  run(bank, renderer);
  SDL_DestroyRenderer(renderer);
  SDL_DestroyWindow(window);
  SDL_Quit();
}
