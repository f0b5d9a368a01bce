#include "fit.hpp"

#include <algorithm>
#include <cmath>
#include <vector>

std::optional<anim::Placement> fit(anim::Rig rig, anim::Clip clip, anim::Point window_size) {
  constexpr int samples = 60;
  constexpr float border = 40;

  std::vector<std::byte> memory(rig.bytes());
  std::vector<anim::Quad> quads(rig.part_count());
  anim::Character character(rig, memory);
  character.play(clip, {.loop = anim::Loop::once});

  anim::Point least{INFINITY, INFINITY}, most{-INFINITY, -INFINITY};
  for (int sample = 0; sample <= samples; ++sample) {
    character.seek(character.duration() * sample / samples);
    for (const anim::Quad& quad : character.draw(quads)) {
      if (quad.color.a == 0) continue;
      for (const anim::Point corner : quad.corners) {
        least = {std::min(least.x, corner.x), std::min(least.y, corner.y)};
        most = {std::max(most.x, corner.x), std::max(most.y, corner.y)};
      }
    }
  }
  if (most.x <= least.x || most.y <= least.y) return std::nullopt;

  float zoom =
      std::min((window_size.x - 2 * border) / (most.x - least.x), (window_size.y - 2 * border) / (most.y - least.y));
  if (zoom >= 2) zoom = std::floor(zoom);  // Pixel art wants whole pixels.
  return anim::Placement{.x = (window_size.x - zoom * (least.x + most.x)) / 2,
                         .y = (window_size.y - zoom * (least.y + most.y)) / 2,
                         .scale_x = zoom,
                         .scale_y = zoom};
}
