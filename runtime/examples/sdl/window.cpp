#include "window.hpp"

#include <algorithm>
#include <stdexcept>
#include <thread>
#include <utility>

using namespace std::chrono_literals;

Window::Window(const std::string& title, int width, int height) {
  SDL_SetMainReady();
  SDL_SetHint(SDL_HINT_RENDER_VSYNC, "1");
  if (SDL_Init(SDL_INIT_VIDEO) != 0 ||
      SDL_CreateWindowAndRenderer(width, height, SDL_WINDOW_RESIZABLE, &window_, &renderer_) != 0) {
    throw std::runtime_error(std::string("cannot open a window: ") + SDL_GetError());
  }
  set_title(title);
  SDL_RenderSetLogicalSize(renderer_, width, height);
  SDL_SetRenderDrawColor(renderer_, 88, 96, 120, 255);
  SDL_RenderClear(renderer_);
}

Window::~Window() {
  SDL_DestroyRenderer(renderer_);
  SDL_DestroyWindow(window_);
  SDL_Quit();
}

SDL_Keycode Window::next_key() {
  for (SDL_Event event; SDL_PollEvent(&event) != 0;) {
    if (event.type == SDL_QUIT) return SDLK_ESCAPE;
    if (event.type == SDL_KEYDOWN && event.key.repeat == 0) return event.key.keysym.sym;
  }
  return 0;
}

anim::Milliseconds Window::present() {
  SDL_RenderPresent(renderer_);
  SDL_RenderClear(renderer_);
  std::this_thread::sleep_until(last_frame_ + 8ms);  // Not every driver waits for the display.
  const Clock::time_point now = Clock::now();
  // After a stall the animation slows down, and skips nothing.
  return std::min<Clock::duration>(now - std::exchange(last_frame_, now), 50ms);
}
