// Events, their listeners and hooks, and handlers that call back.
#include <algorithm>

#include "support/choices.hpp"
#include "support/fixture.hpp"

namespace anim::test {
namespace {

struct Eventful : Fixture {
  Eventful()
      : Fixture(
            clip("run", ramp("type: 'x'", "0", "100"),
                 "loop: true, events: [{at: 0, name: 'start'}, {at: 100, name: 'end'},"
                 "{at: 30, name: 'a', call: 'sound'}, {at: 30, name: 'b'}]") +
            clip("jump", ramp("type: 'y'", "0", "100"),
                 "speed: 1.3, next: 'land', events: [{at: 0, name: 'up'}, {at: 33.3, name: 'top'}]") +
            clip("land", "", "speed: 0.7, events: [{at: 0, name: 'down'}, {at: 100, name: 'still'}]") +
            clip("rich", "", "events: [{at: 0, name: 'data', data: {z: [1.5, 'two', null], a: {on: true}, '': 3}}]")) {}
};

TEST_CASE_METHOD(Eventful, "an event goes to all-event listeners, then to its own, then to its hook") {
  must(library.hook("sound", [this] { note("hook"); }));
  must(player.on("a", [this](const Event& event) {
    CHECK((ms(event.at) == 30 && event.clip == blob["run"] && event.weight == 0.5F && &event.player == &player));
    note("own");
  }));
  must(player.on(any_event, [this] { note("any"); }));
  player.play("run", {.weight = 0.5F, .time = 1ms});
  player.advance(40ms);
  CHECK(heard() == "a any own hook b any");
}

TEST_CASE_METHOD(Eventful, "at a seam the end comes before the start, in reverse too") {
  player.play("run");
  player.advance(100ms);
  CHECK(heard() == "start a b end start");
  player.play("run", {.restart = true, .reverse = true});
  player.advance(100ms);
  CHECK(heard() == "end a b start end");
}

TEST_CASE_METHOD(Eventful, "listeners leave one by one or by name") {
  const Subscription first = player.on("a", [this] { note("first"); });
  must(player.on("a", [this] { note("second"); }));
  player.off(first).off(first).off(any_event).play("run");
  player.advance(50ms);
  CHECK(heard() == "second");
  player.off("a").off_finished().loop(Loop::once).advance(100ms);
  CHECK((heard().empty() && !player.playing()));
}

TEST_CASE_METHOD(Eventful, "finished is not an event's name") {
  must(player.off(any_event).on("finished", [this] { note("listener"); }));
  player.play("land");
  player.advance(1s);
  CHECK(heard() == "finished:land");
}

TEST_CASE_METHOD(Eventful, "a handler may change the player that calls it") {
  player.play("run");
  heard();
  const auto step_with = [this](Callback handler) {
    must(player.on("a", handler));
    player.advance(110ms);
    return heard();
  };
  SECTION("stop") {
    CHECK(step_with([this] { player.stop(); }) == "a");
  }
  SECTION("destroy") {
    CHECK(step_with([this] { player.destroy(); }) == "a");
  }
  SECTION("off") {
    CHECK(step_with([this] { player.off(any_event); }) == "a");
  }
  SECTION("on, which waits for the next event") {
    CHECK(step_with([this] { must(player.on("a", [this] { note("late"); })); }) == "a b end start");
  }
  SECTION("play, which stays at its start") {
    CHECK(step_with([this] { player.play("jump"); }) == "a up");
    CHECK((ms(player.time()) == 0 && node.y == 0));
  }
  SECTION("queue, which cuts this very pass") {
    CHECK(step_with([this] { player.queue("land"); }) == "a b end down");
    CHECK(ms(player.time()) == 7);
  }
  SECTION("advance, which is refused") {
    step_with([this] { CHECK(player.advance(1ms).error() == Error::inside_handler); });
    CHECK(ms(player.total()) == 110);
  }
  SECTION("reserve") {
    Room<Capacity{.slots = 8}> larger;
    CHECK(step_with([&] { CHECK(player.reserve(larger)); }) == "a b end start");
  }
}

TEST_CASE_METHOD(Eventful, "a handler that restarts its own clip comes to an end") {
  Status last;
  must(player.on("up", [&] {
    if (const Status status = player.play("jump", {.restart = true}); !status) last = status;
  }));
  CHECK(player.play("jump"));
  CHECK(last.error() == Error::handlers_too_deep);
}

TEST_CASE_METHOD(Eventful, "a replaced slot's on_end is not called, and gives its room back") {
  for (int round = 0; round < 20; ++round) {
    REQUIRE(player.play("land", {.slot = "fx", .restart = true, .on_end = [this] { note("on_end"); }}));
  }
  heard();
  player.advance(1s);
  CHECK(heard() == "still finished:land on_end");
}

TEST_CASE_METHOD(Eventful, "event data is read in place, and safely") {
  const Data data = blob["rich"].event_at(0).data;
  CHECK((data.kind() == Data::Kind::object && data.size() == 3 && data[1].key() == "a"));
  CHECK((data["z"][0].number() == 1.5 && data["z"][1].text() == "two" && data["z"][2].kind() == Data::Kind::null));
  CHECK((data["a"]["on"].boolean() && data[""].number() == 3));
  CHECK((!data["z"][3] && !data["m"] && !data["zz"]["deeper"][7] && !data["z"]["key"]));
  CHECK((data["z"][1].number(-1) == -1 && data["z"][0].text("none") == "none"));
  CHECK(!blob["run"].event_at(0).data);
}

TEST_CASE("one big step fires the same events as many small ones") {
  std::size_t fired = 0;
  Eventful big, small;
  for (unsigned seed = 0; seed < 400; ++seed) {
    const auto bytes = random_bytes(seed, 256);
    Choices choices(bytes);
    const Name first = choices.among<Name>({"run", "run", "jump"});
    const Name queued = choices.among<Name>({"", "jump", "run"});
    const PlayOptions options{.loop = choices.among({Loop::once, Loop::loop, Loop::pingpong}),
                              .speed = choices.among({1.0, 0.1, 1.0 / 3, 2.5, 7.0}),
                              .offset = Milliseconds(choices.among({0.0, 12.5, -250.0})),
                              .reverse = choices.one_in(3)};
    for (Eventful* each : {&big, &small}) {
      each->player.stop().play(first, options);
      if (!queued.empty()) each->player.queue(queued);
      // A slot that starts past its end hands over from whenever it is next advanced.
      each->player.advance(Ticks{1});
    }
    Ticks total{};
    for (int count = 0; count < 60; ++count) {
      const Ticks step = choices.among<Ticks>({Ticks{1}, Ticks{11'760'000}, 10ms, 30ms, Ticks{1'234'567}});
      small.player.advance(step);
      total += step;
    }
    big.player.advance(total);
    CAPTURE(seed);
    fired += static_cast<std::size_t>(std::ranges::count(big.log, ' '));
    REQUIRE(big.heard() == small.heard());
    REQUIRE((big.player.time() == small.player.time() && big.clips() == small.clips() && big.node == small.node));
  }
  CHECK(fired > 4000);
}

TEST_CASE_METHOD(Eventful, "with a full table too, a listener that a handler adds waits for the next event") {
  Subscription swapper = player.on("a", [&] {
    player.off(swapper);
    must(player.on("a", [this] { note("late"); }));
  });
  while (player.on("filler", [] {})) continue;
  player.play("run", {.time = 1ms});
  player.advance(40ms);
  CHECK(heard() == "a b");
  player.advance(100ms);
  CHECK(heard() == "end start a late b");
}

TEST_CASE_METHOD(Eventful, "a stale Subscription removes nothing, nor does another player's") {
  const Subscription stale = player.on("a", [] {});
  player.off(stale);
  for (int round = 0; round < 70'000; ++round) player.off(player.on("a", [] {}));
  must(player.on("a", [this] { note("newer"); }));
  player.off(stale).off(Player().on("a", [] {})).play("run", {.time = 1ms});
  player.advance(40ms);
  CHECK(heard() == "a newer b");
}

}  // namespace
}  // namespace anim::test
