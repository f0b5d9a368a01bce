#pragma once

#include <SDL.h>

#include <anim/anim.hpp>
#include <chrono>
#include <string>

/// An SDL window with a renderer. Its picture keeps the size given here, and is stretched if the window is resized.
class Window {
 public:
  /// Throws if there is no display.
  Window(const std::string& title, int width, int height);
  Window(const Window&) = delete;
  Window& operator=(const Window&) = delete;
  ~Window();

  SDL_Renderer* renderer() const { return renderer_; }
  void set_title(const std::string& title) { SDL_SetWindowTitle(window_, title.c_str()); }

  /// The next key that was pressed, or 0 if none is waiting. Closing the window counts as Escape.
  SDL_Keycode next_key();

  /// Shows what was drawn and starts an empty frame. Gives the time that has passed since the last call.
  anim::Milliseconds present();

 private:
  using Clock = std::chrono::steady_clock;

  SDL_Window* window_ = nullptr;
  SDL_Renderer* renderer_ = nullptr;
  Clock::time_point last_frame_ = Clock::now();
};
