#include "crowd.hpp"

#include <array>
#include <cmath>
#include <random>

#include "screen.hpp"

namespace {

constexpr int rows = 5, back_row_y = 230, row_height = 16, seat_width = 24;
constexpr int first_head = 4, head_count = 12;
constexpr std::array<std::uint32_t, 6> shirts{0xd4726aff, 0x6f8fcbff, 0xe6c271ff, 0x7fae7aff, 0xa487bdff, 0xe9e0d0ff};

}  // namespace

std::vector<Figure> seat_crowd(anim::BankView bank) {
  std::minstd_rand random;
  const auto below = [&random](unsigned limit) { return static_cast<int>(random() % limit); };

  std::vector<Figure> crowd;
  for (int row = 0; row < rows; ++row) {
    for (int x = row % 2 * seat_width / 2; x <= screen_width; x += seat_width) {
      const anim::Placement seat{.x = static_cast<float>(x + below(7) - 3),
                                 .y = static_cast<float>(back_row_y + row * row_height),
                                 .scale_x = fan_scale,
                                 .scale_y = fan_scale};
      Figure& fan = crowd.emplace_back(bank.rig("fan"), seat);

      // No clip animates these two, so they stay as the game sets them.
      fan.part(".")->self_color = anim::Color::unpack(shirts[below(shirts.size())]);
      if (anim::Part* head = fan.part("head")) head->frame = first_head + below(head_count);

      fan.speed(0.8 + below(40) / 100.0);
      fan.play("fan/watch", {.time = anim::Milliseconds(below(8000))});
    }
  }
  return crowd;
}

void cheer(std::vector<Figure>& crowd, anim::Point from) {
  for (Figure& fan : crowd) {
    // A slot waits at its start until the clock reaches its offset. The clip's `next` leads back to watching.
    const anim::Milliseconds delay(std::abs(fan.placement().x - from.x));
    fan.play("fan/cheer", {.offset = delay});
  }
}
