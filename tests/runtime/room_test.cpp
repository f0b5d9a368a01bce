// Room, targets, values, and nodes of the game's own types.
#include "support/fixture.hpp"

namespace anim::test {
namespace {

struct Sprite {
  double x = 0;
  int frame = 0, sprite = -1;
  Sheet sheet{4, 100};
  bool gone = false;
  std::string attribute;
  void set_attribute(Name name, float number) { attribute = std::string(name.text()) + std::to_string(int(number)); }
};

struct Dial {
  float turns = 0;
};

}  // namespace
}  // namespace anim::test

template <>
struct anim::NodeTraits<anim::test::Dial> {
  static void read(const test::Dial& from, Node& to) { to.angle = from.turns * 8; }
  static void write(const Node& from, Channels changed, test::Dial& to) {
    if ((changed & bits(Channel::angle)) != 0) to.turns = from.angle / 8;
  }
};

namespace anim::test {
namespace {

struct Roomy : Fixture {
  Roomy()
      : Fixture(clip("plain", ramp("type: 'x'", "0", "100") + "," + ramp("type: 'sprite'", "0", "10")) +
                clip("parts", ramp("type: 'x'", "0", "4") + "," + ramp("type: 'x', target: 'arm'", "0", "8") + "," +
                                  ramp("type: 'rotation', target: 'dial'", "0", "8") + "," +
                                  ramp("prop: 'heat', target: 'arm'", "0", "40")) +
                clip("signs",
                     "{type: 'bool', name: 'open', keys: [{t: 50, v: true}]},"
                     "{type: 'enum', name: 'mood', keys: [{t: 50, v: 'glad'}]},"
                     "{type: 'visible', keys: [{t: 50, v: true}]}," +
                         ramp("name: 'level'", "1", "3")) +
                clip("other", ramp("name: 'other'", "1", "3"))) {}
};

TEST_CASE_METHOD(Roomy, "without room a player has four slots, four listeners, no targets and no values") {
  player = Player(library);
  player.target(node);
  for (const Name slot : {"a", "b", "c", "d"}) {
    CHECK(player.play("plain", {.slot = slot}));
    CHECK(player.on(slot, [] {}));
  }
  CHECK(player.play("plain", {.slot = "e"}).error() == Error::no_room_for_slot);
  CHECK(player.play("other").error() == Error::no_room_for_values);
  CHECK(player.bind("arm", node).error() == Error::no_room_for_targets);
  while (player.on("more", [] {})) continue;
  CHECK(player.play("plain", {.on_end = [] {}}).error() == Error::no_room_for_callback);
  CHECK(player.slot_count() == 4);

  Room<Capacity{.slots = 5, .callbacks = 7}> more;
  REQUIRE(player.reserve(more));
  CHECK(player.play("plain", {.slot = "e", .on_end = [] {}}));
}

TEST_CASE_METHOD(Roomy, "a player moves to other memory of any alignment, if all that it holds fits") {
  Node arm;
  must(player.bind("arm", arm));
  player.play("parts");
  const Capacity capacity = blob.bank().needs();
  Bytes memory(1 + capacity.bytes());
  CHECK(player.reserve(capacity, std::span(memory).subspan(2)).error() == Error::buffer_too_small);
  CHECK(player.reserve({.targets = 1, .values = 1}, memory).error() == Error::no_room_for_targets);
  CHECK(player.reserve({.targets = 2}, memory).error() == Error::no_room_for_values);
  CHECK(player.reserve(room).error() == Error::room_in_use);
  REQUIRE(player.reserve(capacity, std::span(memory).subspan(1)));
  Player other;
  REQUIRE(other.reserve(room));
  player.advance(50ms);
  CHECK((arm.x == 4 && player.value("arm.heat") == 20));
}

TEST_CASE_METHOD(Roomy, "stop gives the room for values back") {
  REQUIRE(player.play("signs"));
  CHECK(player.play("other").error() == Error::no_room_for_values);
  CHECK(player.stop().play("other"));
}

TEST_CASE_METHOD(Roomy, "unbound targets are skipped and listed") {
  Node arm;
  player.play("parts");
  player.play("parts", {.slot = "twin"});
  must(player.bind("arm", arm));
  player.for_each_unbound_target([this](Name name) { note(name.text()); });
  CHECK(heard() == "dial");
  player.advance(25ms);
  must(player.bind("arm", nullptr));
  player.advance(25ms);
  CHECK((node.x == 2 && node.angle == 0 && arm.x == 2));
  CHECK((!player.bound("arm") && player.bound(".").as() == &node));
  CHECK((player.bind("one", arm) && player.bind("two", arm) && !player.bind("three", arm)));
}

TEST_CASE_METHOD(Roomy, "switches write nothing before their first key, and values outlast their clip") {
  node.visible = false;
  player.play("signs");
  CHECK((!node.visible && !player.flag("open") && player.flag("open", true) && player.label("mood", "?") == "?"));
  player.advance(1s);
  CHECK((node.visible && player.flag("open") && player.label("mood") == "glad" && player.value("level") == 3));
  player.play("plain");
  CHECK(player.value("level", -1) == -1);
  player.play("signs");
  player.stop().for_each_value([](Name name, const Value&) { FAIL(name.text()); });
}

TEST_CASE_METHOD(Roomy, "a game's own structs are written by member name or through traits") {
  Sprite hero, arm;
  Dial dial;
  must(player.target(hero).bind("arm", arm));
  must(player.bind("dial", dial));
  CHECK((player.target().as<Sprite>() == &hero && player.target().as<Dial>() == nullptr));
  player.play("plain", {.time = 50ms});
  CHECK((hero.x == 50 && hero.frame == 3 && hero.sprite == 103));
  player.play("parts", {.time = 50ms});
  CHECK((arm.x == 4 && arm.sprite == -1 && arm.attribute == "heat20" && hero.attribute.empty() && dial.turns == 0.5F));
  hero.gone = true;
  player.advance(1ms);
  CHECK(!player.playing());
}

TEST_CASE_METHOD(Roomy, "room for callbacks can shrink again after `off`") {
  Room<Capacity{.callbacks = 20}> large;
  REQUIRE(player.reserve(large));
  while (player.on("many", [] {})) continue;
  CHECK(player.reserve(room).error() == Error::no_room_for_callback);
  REQUIRE(player.off("many").reserve(room));
  player.play("plain");
  player.advance(1s);
  CHECK(heard() == "finished:plain");
}

}  // namespace
}  // namespace anim::test
