// The pose of several slots: means, additive layers and fades.
#include <cmath>

#include "support/choices.hpp"
#include "support/fixture.hpp"

#ifdef __SSE2__
#include <xmmintrin.h>
#endif

namespace anim::test {
namespace {

std::string still(const std::string& fields, const std::string& value) { return ramp(fields, value, value); }

struct Mixing : Fixture {
  Mixing()
      : Fixture(clip("low",
                     still("type: 'position'", "[10, 20]") + "," + still("type: 'sprite'", "1") + "," +
                         still("type: 'color'", "[0, 0, 0]") + "," + still("type: 'enum', name: 'mood'", "'sad'"),
                     "loop: true") +
                clip("high",
                     still("type: 'x'", "50") + "," + still("type: 'sprite'", "2") + "," +
                         still("type: 'color'", "[255, 1, 0]") + "," + still("type: 'enum', name: 'mood'", "'glad'"),
                     "loop: true") +
                clip("shake", ramp("type: 'x'", "5", "13")) + clip("turn", ramp("type: 'rotation'", "0", "8")) +
                clip("wide", still("type: 'scale', axis: 'x'", "3"))) {}
};

TEST_CASE_METHOD(Mixing, "each channel is the mean of the slots that animate it") {
  player.blend("low", "high", 0.75F);
  CHECK((node.x == 40 && node.y == 20 && node.frame == 2 && player.label("mood") == "glad"));
  player.blend("low", "high", 0.5F);
  CHECK((node.color == Color{128, 1, 0, 255} && node.frame == 1 && player.label("mood") == "sad"));
  node.y = -1;
  player.weight(blend_a_slot, 0);
  CHECK(node.x == 30);
  player.advance(1ms);
  CHECK((node.x == 50 && node.y == -1));
}

#ifdef __SSE2__
TEST_CASE_METHOD(Mixing, "mixing holds in a game that flushes tiny floats to zero") {
  constexpr unsigned flush_results_and_inputs = 0x8040;
  const unsigned mode = _mm_getcsr();
  _mm_setcsr(mode | flush_results_and_inputs);
  player.blend("low", "wide", 0.5F);
  _mm_setcsr(mode);
  CHECK((node.x == 10 && node.scale_x == 3));
}
#endif

TEST_CASE_METHOD(Mixing, "an additive slot adds its change to the mean") {
  player.play("low");
  player.play("shake", {.slot = "fx", .weight = 0.5F, .additive = true});
  CHECK(node.x == 10);
  player.advance(50ms);
  CHECK(node.x == 12);
}

TEST_CASE_METHOD(Mixing, "alone, an additive slot adds to what the node had, and never piles up") {
  node.x = 100;
  player.play("shake", {.slot = "fx", .additive = true});
  player.advance(25ms);
  SECTION("from frame to frame") {}
  SECTION("when the same node is bound again") { player.target(node); }
  SECTION("when it restarts") { player.play("shake", {.slot = "fx", .time = 25ms, .additive = true}); }
  SECTION("when its weight has been 0") {
    player.weight("fx", 0);
    player.seek(25ms);
    player.weight("fx", 1);
  }
  player.advance(25ms);
  CHECK(node.x == 104);
}

TEST_CASE_METHOD(Mixing, "a later additive slot starts from where the game has put the node") {
  player.play("shake", {.slot = "fx", .additive = true});
  player.play("turn", {.slot = "fx"});
  node.x = 100;
  player.play("shake", {.slot = "other", .additive = true});
  CHECK(node.x == 100);
}

TEST_CASE_METHOD(Mixing, "a crossfade moves numbers evenly, and switches half way") {
  player.play("low");
  player.crossfade("high", 80ms);
  player.advance(20ms);
  CHECK((clips() == "high" && player.fading() && node.x == 20 && node.frame == 1 && player.label("mood") == "sad"));
  player.crossfade("high", 1ms);
  player.advance(20ms);
  CHECK((node.x == 30 && node.frame == 2 && player.label("mood") == "glad"));
  player.advance(40ms);
  CHECK((!player.fading() && node.x == 50 && node.y == 20));
}

TEST_CASE_METHOD(Mixing, "in a fade the old pose keeps moving, and a new channel starts from the node") {
  node.scale_x = 7;
  player.play("turn");
  player.crossfade("wide", 50ms);
  player.advance(25ms);
  CHECK((node.angle == 2 && node.scale_x == 5));
  player.advance(50ms);
  CHECK((node.angle == 4 && node.scale_x == 3 && heard().empty()));
}

TEST_CASE_METHOD(Mixing, "with no room for the old slots, a fade starts from the frozen pose") {
  for (const Name slot : {"a", "b", "c", "d"}) player.play("turn", {.slot = slot});
  player.advance(50ms);
  REQUIRE(player.crossfade("wide", 50ms));
  player.advance(25ms);
  CHECK((node.angle == 4 && node.scale_x == 2));
}

TEST_CASE("under any sequence of crossfades no continuous channel jumps") {
  // Each clip is continuous, moves at most 0.01 of a channel's range in 1 ms, and lacks some channels.
  const std::string x = ramp("type: 'x'", "0", "1"), back = ramp("type: 'position'", "1", "0");
  const std::string alpha = ramp("type: 'alpha'", "0", "1"), head = ramp("type: 'rotation', target: 'head'", "1", "0");
  const std::string color = ramp("type: 'color'", "'black'", "'white'"), heat = ramp("name: 'heat'", "1", "0");
  const std::string sway = "loop: 'pingpong'";
  Fixture fixture(clip("a", x + "," + alpha, sway) + clip("b", back + "," + head + "," + heat, sway) +
                  clip("c", color + "," + head) + clip("d", heat + "," + alpha + "," + x) + clip("e", "", sway));
  Player& player = fixture.player;
  Node head_node;
  must(player.bind("head", head_node));
  const auto channels = [&] {
    const Node& node = fixture.node;
    return std::array{node.x,          node.y,
                      node.alpha,      static_cast<float>(node.color.r) / 255,
                      head_node.angle, player.value("heat", std::nanf(""))};
  };
  for (unsigned seed = 0; seed < 100; ++seed) {
    const auto bytes = random_bytes(seed, 600);
    Choices choices(bytes);
    const auto any_clip = [&] { return choices.among<Name>({"a", "b", "c", "d", "e"}); };
    player.stop();
    for (const Name slot : {"w", "x", "y", "z"}) {
      if (!choices.one_in(3)) player.play(any_clip(), {.slot = slot, .loop = Loop::pingpong});
    }
    float largest_share = 0;
    while (!choices.done()) {
      const auto before = channels();
      const bool fades = choices.one_in(24);
      if (fades) {
        const Name next = any_clip();
        REQUIRE(player.crossfade(next, choices.among({20ms, 50ms, 300ms}), {.reverse = seed % 2 != 0}));
      } else {
        player.advance(1ms);
      }
      // A call may move nothing, and a step only the clips' 0.01 and the shortest fade's 0.05, but for a colour's byte.
      const float allowed = (fades ? 0 : 0.06F) + 1.01F / 255;
      const auto after = channels();
      for (std::size_t index = 0; index < after.size(); ++index) {
        largest_share = std::fmax(largest_share, std::abs(after[index] - before[index]) / allowed);
      }
    }
    CAPTURE(seed);
    REQUIRE((largest_share > 0 && largest_share <= 1));
  }
}

}  // namespace
}  // namespace anim::test
