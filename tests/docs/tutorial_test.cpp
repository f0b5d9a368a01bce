// Plays the tutorial's game. This file stands in for the keyboard and the screen, and changes nothing else.
#define SDL_MAIN_HANDLED
#include <SDL.h>

#include <chrono>
#include <cstdio>
#include <filesystem>
#include <vector>

#include "anim/anim.hpp"
#include "support/catch.hpp"

namespace {

constexpr int screen_width = 800, screen_height = 450;

/// The box around all that is not sky.
SDL_Rect figure_in(SDL_Renderer* renderer) {
  std::vector<Uint32> pixels(std::size_t{screen_width} * screen_height);
  SDL_RenderReadPixels(renderer, nullptr, SDL_PIXELFORMAT_RGBA32, pixels.data(), 4 * screen_width);
  std::vector<SDL_Point> drawn;
  for (int index = 0; index < screen_width * screen_height; ++index) {
    if (pixels[index] != pixels.front()) drawn.push_back({index % screen_width, index / screen_width});
  }
  SDL_Rect box{};
  SDL_EnclosePoints(drawn.data(), static_cast<int>(drawn.size()), nullptr, &box);
  return box;
}

struct Visit {
  std::vector<Uint8> keys = std::vector<Uint8>(SDL_NUM_SCANCODES);
  SDL_Rect first{}, last{};
  std::vector<double> blows;
  std::chrono::steady_clock::time_point give_up = std::chrono::steady_clock::now() + std::chrono::seconds(30);

  /// Looks at him, then swings until a blow lands, and then runs to the left until he is well on his way.
  void see(SDL_Renderer* renderer) {
    last = figure_in(renderer);
    if (first.w == 0) first = last;
    keys[SDL_SCANCODE_SPACE] = blows.empty() ? 1 : 0;
    keys[SDL_SCANCODE_LEFT] = blows.empty() ? 0 : 1;
    SDL_Event quit{SDL_QUIT};
    if (last.x + last.w < 400 || std::chrono::steady_clock::now() > give_up) SDL_PushEvent(&quit);
  }
} visit;

}  // namespace

// NOLINTBEGIN(readability-identifier-naming): these take the place of the names that the game calls.
#define STB_IMAGE_STATIC
#include "tutorial/write-the-game.inc"
#define main play_tutorial
#define SDL_GetKeyboardState(count) visit.keys.data()
#define SDL_RenderPresent visit.see
#define printf(format, damage) back_inserter(visit.blows) = damage
// NOLINTEND(readability-identifier-naming)

// clang-format off
#include "tutorial/make-the-character.inc"
#include "tutorial/open-a-window.inc"
#include "tutorial/steer-him.inc"
#include "tutorial/draw-him.inc"
// clang-format on

TEST_CASE("the tutorial's squire is drawn, strikes and runs") {
  std::filesystem::current_path(PAGES_DIR "/tutorial/assets");
  REQUIRE(play_tutorial(0, nullptr) == 0);

  CHECK(visit.first.x < 400);
  CHECK(visit.first.x + visit.first.w > 500);                     // His sword points to the right.
  CHECK(visit.first.y + visit.first.h == Approx(380).margin(4));  // He stands on the ground.
  CHECK(visit.first.h > 250);
  REQUIRE_FALSE(visit.blows.empty());
  CHECK(visit.blows.front() == 3);
  CHECK(visit.last.x + visit.last.w < 400);
}
