// anim_film FOLDER: plays the game from a script at a fixed frame rate, and saves each frame for the README's picture.
#include <array>
#include <fstream>
#include <iostream>

#include "draw.hpp"
#include "screen.hpp"
#include "window.hpp"

using namespace std::chrono_literals;

namespace {

constexpr auto frame_time = 50ms;
constexpr SDL_Rect filmed{112, 264, 672, 240};

struct Move {
  std::chrono::milliseconds length;
  Steering steering;
  bool attacks = false;
};

constexpr Steering stand, walk{.heading = 1}, run{.heading = 1, .running = true};
constexpr Steering run_back{.heading = -1, .running = true};
// He ends where he began, so that the picture loops.
constexpr std::array script{Move{50ms, stand},      Move{700ms, walk},   Move{600ms, run},
                            Move{200ms, run, true}, Move{1050ms, stand}, Move{1200ms, run_back},
                            Move{300ms, stand},     Move{50ms, walk},    Move{200ms, stand}};

void save_frame(SDL_Renderer* renderer, const std::filesystem::path& path) {
  std::vector<char> pixels(std::size_t{3} * filmed.w * filmed.h);
  if (SDL_RenderReadPixels(renderer, &filmed, SDL_PIXELFORMAT_RGB24, pixels.data(), 3 * filmed.w) != 0) {
    throw std::runtime_error(SDL_GetError());
  }
  std::ofstream file(path, std::ios::binary);
  file << "P6\n" << filmed.w << ' ' << filmed.h << "\n255\n";
  if (!file.write(pixels.data(), std::ssize(pixels)).flush()) throw std::runtime_error("cannot write " + path.string());
}

}  // namespace

int main(int argc, char** argv) try {
  if (argc != 2 || argv[1][0] == '-') {
    std::cerr << "usage: anim_film FOLDER\n";
    return 2;
  }
  const auto bank = anim::Bank::open(GAME_BLOB);
  if (!bank) throw std::runtime_error(bank.error().message());
  const std::filesystem::path folder = argv[1];
  std::filesystem::create_directories(folder);

  Window window("animc - filming", screen_width, screen_height);
  Textures textures(window.renderer());
  World world(*bank);
  int number = 1000;  // The names sort in order, because all have four digits.
  for (const Move& move : script) {
    if (move.attacks) world.knight().attack();
    for (auto time = 0ms; time < move.length; time += frame_time) {
      world.update(move.steering, frame_time);
      draw(world, window.renderer(), textures);
      save_frame(window.renderer(), folder / (std::to_string(number++) + ".ppm"));
      window.present();
    }
  }
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
