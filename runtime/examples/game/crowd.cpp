#include "crowd.hpp"

#include <array>
#include <cmath>
#include <random>

#include "clip_names.hpp"

namespace {

constexpr float seat_size = float{screen_width} / Crowd::columns;
constexpr std::array<std::uint32_t, 5> shirts{0x3c5896ff, 0x2f4573ff, 0x96485aff, 0x9c8650ff, 0x4d6f74ff};

}  // namespace

Crowd::Crowd(const anim::Library& library) : fans_(size) {
  const anim::Clip sway = library.clip(clips::sway);
  std::minstd_rand random;
  for (std::size_t index = 0; index < size; ++index) {
    const std::size_t row = index / columns, column = index % columns;
    Fan& fan = fans_[index];
    fan.seat = {static_cast<float>(2 * column + row % 2) * seat_size / 2, static_cast<float>(row + 1) * seat_size};
    fan.shirt = anim::Color::unpack(shirts[random() % shirts.size()]);
    players_.emplace_back(library).target(fan).play(sway, {.time = std::chrono::milliseconds(random() % 2000)});
  }
}

void Crowd::cheer(SDL_FPoint from) {
  for (std::size_t index = 0; index < size; ++index) {
    const anim::Milliseconds delay(std::hypot(fans_[index].seat.x - from.x, fans_[index].seat.y - from.y));
    anim::Player& player = players_[index];
    // A slot whose offset lies ahead of the clock waits at its start.
    player.play(clips::cheer, {.slot = "cheer", .offset = player.total() + delay, .additive = true});
  }
}

void Crowd::reload() {
  for (anim::Player& player : players_) player.reload();
}

void Crowd::draw(Canvas& canvas) const {
  for (const Fan& fan : fans_) {
    const float x = fan.seat.x + fan.x, y = fan.seat.y + fan.y;
    canvas.rectangle({x, y, 5, 6}, fan.shirt);
    canvas.rectangle({x + 1, y - 3, 3, 3}, {132, 108, 96});
  }
}
