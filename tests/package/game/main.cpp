// Draws a ball half-way through its roll. Prints the number of clips, and each quad's image and two of its corners.
#include <anim/anim.hpp>
#include <cstdio>
#include <vector>

#include "names.hpp"

int main() {
  using namespace std::chrono_literals;
  const auto bank = anim::Bank::open("assets/anim.bin");
  if (!bank) {
    std::fprintf(stderr, "%s\n", bank.error().message());
    return 1;
  }
  const anim::Rig rig = bank->rig(game::names::rig::ball);
  std::vector<std::byte> memory(rig.bytes());
  anim::Character ball(rig, memory);
  ball.play(bank->clip(game::names::clip::roll));
  ball.advance(500ms);

  std::printf("%zu", bank->clip_count());
  std::vector<anim::Quad> quads(rig.part_count());
  for (const anim::Quad& quad : ball.draw({.y = 200}, quads)) {
    const anim::Point top_left = quad.corners[0], bottom_right = quad.corners[2];
    std::printf(" %s %g,%g %g,%g", quad.image.name().text().data(), top_left.x, top_left.y, bottom_right.x,
                bottom_right.y);
  }
  return 0;
}
