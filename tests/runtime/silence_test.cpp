// Mistakes that a new user makes. Each is refused, or does what was meant. contract/misuse.cpp has the compile errors.
#include "support/fixture.hpp"

namespace anim::test {
namespace {

struct Gauge : Node {
  float degrees = 0;
};

}  // namespace
}  // namespace anim::test

template <>
struct anim::NodeTraits<anim::test::Gauge> {
  static void read(const test::Gauge& from, Node& to) { to.angle = from.degrees / 64; }
  static void write(const Node& from, Channels changed, test::Gauge& to) {
    if ((changed & bits(Channel::angle)) != 0) to.degrees = from.angle * 64;
  }
};

namespace anim::test {
namespace {

struct NewUser : Fixture {
  NewUser()
      : Fixture(clip("limbs", ramp("type: 'x', target: 'arm'", "0", "8")) + clip("wait", "", "events: [{at: 50}]") +
                clip("spin", ramp("type: 'rotation'", "0", "2") + "," + ramp("type: 'x'", "0", "4")) +
                clip("lead", "", "next: 'hot'") + clip("hot", ramp("name: 'heat'", "0", "1")) +
                clip("swing", "", "windows: [{name: 'hurts', from: 0, to: 50}]") +
                "mix: {blend: 'share', points: [{at: 0, clip: 'spin'}, {at: 1, clip: 'wait'}]}") {}

  Player bare{library};
};

bool says(Status status, std::string_view words) {
  return std::string_view(status.message()).find(words) != std::string_view::npos;
}

TEST_CASE_METHOD(NewUser, "a player with a node and no room refuses a clip that could write nothing") {
  CHECK(bare.play("limbs"));  // Without a node it is only a clock for events.
  bare.stop().target(node);
  CHECK(bare.play("limbs").error() == Error::nowhere_to_write);
  CHECK(says(bare.crossfade("limbs", 1ms), "reserve bank.needs() and bind them"));
  CHECK(says(bare.bind("arm", node), "Capacity::targets"));
  CHECK((!bare.playing() && bare.play("wait") && bare.playing()));
}

TEST_CASE_METHOD(NewUser, "a lack of room is refused with the remedy") {
  CHECK(says(bare.play("hot"), "Capacity::values"));
  CHECK(says(bare.play("swing"), "Capacity::windows"));
  CHECK(says(bare.play("mix"), "Capacity::parameters"));
  CHECK(says(bare.set("share", 1), "Capacity::parameters"));
  CHECK(says(bare.layer("arms").play("spin"), "Capacity::layers"));
  CHECK(bare.set("shared", 1).error() == Error::unknown_parameter);
}

TEST_CASE_METHOD(NewUser, "NodeTraits apply to a type that is derived from Node") {
  Gauge gauge;
  player.target(gauge).play("spin", {.time = 50ms});
  CHECK((gauge.degrees == 64 && gauge.x == 2));
}

TEST_CASE_METHOD(NewUser, "two players cannot share room") {
  CHECK(bare.reserve(room).error() == Error::room_in_use);
  CHECK(player.play("hot"));

  Bytes memory(Capacity{.values = 1}.bytes());
  Player second(library);
  REQUIRE((bare.reserve({.values = 1}, memory) && bare.play("hot") && second.reserve({.values = 1}, memory)));
  CHECK(bare.advance(1ms).error() == Error::room_taken);
  CHECK(bare.play("spin").error() == Error::room_taken);
  CHECK((second.play("hot", {.time = 50ms}) && second.value("heat") == 0.5F));
}

TEST_CASE_METHOD(NewUser, "an option that a call would ignore is refused") {
  player.play("wait");
  for (const Status status : {player.crossfade("spin", 1ms, {.slot = "arms"}),
                              player.crossfade("spin", 1ms, {.offset = now}), player.queue("spin", {.slot = "arms"}),
                              player.play("spin", {.fade = 1ms}), player.play("spin", {.out = 1ms})}) {
    CHECK(status.error() == Error::bad_option);
  }
  CHECK(clips() == "wait");
}

TEST_CASE_METHOD(NewUser, "a tick gives the first refusal, and still advances the others") {
  std::vector<Player> players;
  for (const Name name : {"spin", "lead", "wait"}) players.emplace_back(library).play(name, {.time = 90ms});
  players[2].seek(0ms);
  CHECK(anim::advance(players, 20ms).error() == Error::no_room_for_values);
  CHECK(ms(players[2].time()) == 20);
  CHECK(anim::advance(players, Milliseconds(std::numeric_limits<double>::infinity())).error() == Error::bad_number);
}

}  // namespace
}  // namespace anim::test

TEST_CASE("an unqualified advance is ours, and not the standard library's") {
  using namespace std::chrono_literals;
  const anim::test::Blob blob(anim::test::clip("wait", ""));
  std::vector<anim::Player> players(1);
  players[0].play(blob["wait"]);
  std::span all(players);
  CHECK((advance(players, 1ms) && advance(all, 2.0ms) && advance(std::span(players), anim::Time(4ms))));
  CHECK(players[0].time() == 7ms);
}
