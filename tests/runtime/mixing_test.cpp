// The pose of several slots: means, additive slots and fades.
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

}  // namespace
}  // namespace anim::test
