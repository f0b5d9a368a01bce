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

TEST_CASE_METHOD(Mixing, "a crossfade takes an additive slot off over the fade") {
  node.x = 100;
  player.play("shake", {.slot = "fx", .speed = 0.5, .time = 50ms, .additive = true});
  player.crossfade("high", 100ms);
  CHECK(node.x == 104);
  player.advance(50ms);
  CHECK(node.x == (106 + 50) / 2.0F);
}

TEST_CASE_METHOD(Mixing, "only an additive slot that finishes leaves its change") {
  node.x = 100;
  for (int round = 0; round < 3; ++round) {
    player.play("shake", {.slot = "fx", .time = 50ms, .additive = true});
    round == 0 ? player.drop("fx") : round == 1 ? player.play("turn") : player.weight("fx", 0);
    player.advance(1ms);
    CHECK(node.x == 100);
  }
  player.play("shake", {.slot = "fx", .restart = true, .additive = true});
  player.advance(1s);
  player.stop();
  CHECK(node.x == 108);
}

TEST_CASE("before its first key, `visible` is left alone or to the other slots, on every route") {
  Fixture fixture(clip("late", "{type: 'visible', keys: [{t: 50, v: true}]}") +
                  clip("hide", still("type: 'visible'", "false")));
  struct {
    bool visible = false;
  } own;
  const bool is_own_struct = GENERATE(false, true);
  Player& player = fixture.player.target(is_own_struct ? Binding(own) : Binding(fixture.node));
  bool& visible = is_own_struct ? own.visible : fixture.node.visible;
  for (const bool before : {false, true}) {
    visible = before;
    player.play("late", {.restart = true});
    player.advance(10ms);
    anim::advance(std::span(&player, 1), 10ms);
    player.play("late", {.slot = "twin"});
    CHECK(visible == before);
  }
  player.play("hide", {.slot = "light", .weight = 0.1F});
  CHECK(!visible);
  player.advance(30ms);
  CHECK(visible);
}

TEST_CASE("an attribute follows its value to the end of a fade, and a fade after `stop` starts from it") {
  Fixture fixture(clip("a", still("prop: 'gap'", "8")) + clip("b", still("name: 'gap'", "2")));
  struct {
    float gap = 0;
    void set_attribute(Name /*name*/, float number) { gap = number; }
  } door;
  Player& player = fixture.player.target(door);
  player.play("a");
  player.crossfade("b", 20ms);
  player.advance(30ms);
  CHECK(door.gap == 2);

  player.play("a");
  player.stop();
  REQUIRE(player.restore(saved(player)));
  player.crossfade("b", 20ms);
  player.advance(10ms);
  CHECK(player.value("gap") == 5);
}

TEST_CASE_METHOD(Mixing, "a layer at strength 0 over a lone clip still ends its fade") {
  Room<Capacity{.layers = 1}> layered;
  REQUIRE((player.reserve(layered) && player.layer("arms").strength(0)));
  player.layer("arms").crossfade("wide", 20ms);
  player.play("turn");
  player.advance(30ms);
  CHECK(!player.layer("arms").fading());
}

}  // namespace
}  // namespace anim::test
