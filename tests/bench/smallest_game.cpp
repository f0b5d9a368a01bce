// Opens a blob, plays, mixes and hears events, and nothing else.
#include <cstdio>

#include "anim/anim.hpp"

int main(int argc, char** argv) {
  const auto bank = anim::Bank::open(argc > 1 ? argv[1] : "");
  if (!bank) return std::puts(bank.error().message());
  anim::Node node;
  anim::Player player;
  if (!player.on("step", [] { std::puts("step"); })) return 1;
  player.target(node).play(bank->clip_at(0));
  player.blend(bank->clip_at(0), bank->clip_at(1), 0.5F);
  player.advance(std::chrono::seconds(1));
  std::printf("%d\n", node.frame);
}
