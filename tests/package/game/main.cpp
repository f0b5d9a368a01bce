// Prints the number of clips, and where the ball is half-way through its roll.
#include <anim/anim.hpp>
#include <cstdio>

#include "names.hpp"

int main() {
  using namespace std::chrono_literals;
  const auto bank = anim::Bank::open("assets/anim.bin");
  if (!bank) {
    std::fprintf(stderr, "%s\n", bank.error().message());
    return 1;
  }
  anim::Node ball;
  anim::Player player;
  player.target(ball).play(bank->clip(game::names::clip::roll));
  player.advance(500ms);
  std::printf("%zu %g\n", bank->clip_count(), ball.x);
  return 0;
}
