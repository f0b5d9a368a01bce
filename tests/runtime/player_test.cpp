// The calls that start, stop and steer clips.
#include <limits>

#include "support/fixture.hpp"

namespace anim::test {
namespace {

constexpr double not_a_number = std::numeric_limits<double>::quiet_NaN();

struct Steering : Fixture {
  Steering()
      : Fixture(clip("once", ramp("type: 'x'", "0", "100"), "events: [{at: 0, name: 'go'}, {at: 60, name: 'mid'}]") +
                clip("cycle", ramp("type: 'y'", "0", "100"), "loop: true, events: [{at: 0, name: 'lap'}]") +
                clip("fast", ramp("type: 'rotation'", "0", "100"), "speed: 3") +
                clip("chained", ramp("type: 'x'", "0", "-100"), "next: 'once'") +
                clip("endless", "", "next: 'endless'")) {}
};

TEST_CASE_METHOD(Steering, "play in the base slot starts afresh, unless the clip is there") {
  REQUIRE(player.play("once"));
  player.play("cycle", {.slot = "layer"});
  player.advance(30ms);
  player.pause();
  CHECK(player.play("once", {.speed = 2}));
  CHECK((player.paused() && player.playing() && ms(player.time()) == 30 && clips() == "once cycle"));
  CHECK(heard() == "go lap");

  player.play("once", {.restart = true});
  CHECK((!player.paused() && ms(player.total()) == 0 && clips() == "once" && node.x == 0 && node.y == Approx(30)));
  CHECK(heard() == "go");

  player.play("fast", {.slot = "", .time = 30ms});
  CHECK((clips() == "fast" && ms(player.time()) == 30 && ms(player.total()) == 10));
}

TEST_CASE_METHOD(Steering, "a looping layer joins in step, and a one-shot starts now") {
  player.play("chained");
  player.advance(40ms);
  player.play("cycle", {.slot = "a"});
  player.play("fast", {.slot = "b"});
  CHECK((node.y == Approx(40) && node.angle == 0 && heard().empty()));

  player.advance(10ms);
  player.play("fast", {.slot = "b", .weight = 2});
  CHECK((node.angle == Approx(30) && player.weight("b") == 2));
  player.play("cycle", {.slot = "a", .offset = 50ms});
  CHECK((node.y == 0 && heard().empty()));
  player.play("cycle", {.slot = "a", .time = 75ms});
  CHECK((node.y == 75 && ms(player.total()) == 50));
  player.play("once", {.slot = "a"});
  CHECK((clips() == "chained once fast" && heard() == "go"));
}

TEST_CASE_METHOD(Steering, "a slot waits at position 0 for its offset") {
  player.play("once", {.offset = 20ms});
  player.advance(19ms);
  CHECK((node.x == 0 && heard().empty()));
  player.advance(26ms);
  CHECK((node.x == 25 && heard() == "go"));
}

TEST_CASE_METHOD(Steering, "blend gives its options to both clips") {
  player.blend("once", "fast", 7, {.time = 30ms});
  CHECK((player.weight(blend_a_slot) == 0 && player.weight(blend_b_slot) == 1 && node.angle == Approx(30)));
  player.blend("once", "fast", 0.25F, {.time = 10ms, .offset = 5ms});
  CHECK((ms(player.total()) == 15 && node.x == Approx(10) && node.angle == Approx(30)));
}

TEST_CASE_METHOD(Steering, "a finished slot writes its last pose, leaves, and then tells") {
  must(player.on_finished([this] { note(player.playing() ? "playing" : "idle"); }));
  player.play("once", {.on_end = [this] { note("on_end"); }});
  player.play("fast", {.slot = "mute", .weight = 0});
  player.advance(1s);
  CHECK(heard() == "go mid finished:once playing on_end finished:fast idle");
  CHECK((node.x == 100 && node.angle == 0 && player.time() == Ticks{0} && !player.clip()));
}

TEST_CASE_METHOD(Steering, "seek sets the primary slot's time exactly, at any speed") {
  for (const double speed : {1.0, 0.3, 3.0, 1e5}) {
    player.play("once", {.speed = speed, .restart = true});
    player.seek(Ticks{1'234'567});
    CHECK(player.time() == Ticks{1'234'567});
  }
  player.play("fast", {.speed = 0});
  player.seek(40ms);
  CHECK((ms(player.total()) == 40 && ms(player.time()) == 0));
}

TEST_CASE_METHOD(Steering, "seek fires only forward and when asked, and leaves finishing to advance") {
  player.play("once");
  player.seek(70ms);
  player.seek(-5ms, {.fire = true});
  CHECK((heard() == "go" && ms(player.total()) == 0));
  player.seek(500ms, {.fire = true});
  CHECK((heard() == "mid" && player.playing()));
  player.advance(Ticks{1});
  CHECK(heard() == "finished:once");
}

TEST_CASE_METHOD(Steering, "speed and loop outlive play and stop") {
  player.speed(2);
  player.loop(Loop::pingpong).stop();
  player.play("once");
  player.advance(65ms);
  CHECK(ms(player.time()) == 70);
  player.play("cycle", {.loop = Loop::once});
  player.advance(40ms);
  player.loop(std::nullopt).advance(20ms);
  CHECK(ms(player.time()) == 20);
}

TEST_CASE_METHOD(Steering, "stopping one clip leaves the rest, and stopping all leaves the pose") {
  player.play("once");
  player.play("cycle", {.slot = "a"});
  player.play("once", {.slot = "b"});
  player.advance(25ms);
  heard();
  player.pause().stop("once");
  CHECK((clips() == "cycle" && player.paused() && ms(player.total()) == 25 && player.clip() == blob["cycle"]));
  player.stop();
  CHECK((!player.playing() && !player.paused() && ms(player.total()) == 0 && node.x == 25 && heard().empty()));
}

TEST_CASE_METHOD(Steering, "a refused call says why") {
  player.play("once");
  const Bytes before = saved(player);
  CHECK(player.play("nothing").error() == Error::unknown_clip);
  CHECK(player.play(Clip{}).error() == Error::unknown_clip);
  CHECK(player.blend("cycle", "nothing", 0).error() == Error::unknown_clip);
  CHECK(player.queue("nothing").error() == Error::unknown_clip);
  CHECK(player.weight("nowhere", 1).error() == Error::unknown_slot);
  CHECK(Player().play("once").error() == Error::no_library);
  for (const Status status :
       {player.speed(-1), player.speed(not_a_number), player.weight(base_slot, -1), player.crossfade("cycle", -1ms),
        player.advance(Milliseconds(not_a_number)), player.seek(Milliseconds(not_a_number)),
        player.play("cycle", {.speed = -1}), player.blend("once", "cycle", static_cast<float>(not_a_number))}) {
    CHECK(status.error() == Error::bad_number);
  }
  CHECK(player.advance(-1ms));
  CHECK(saved(player) == before);
}

TEST_CASE_METHOD(Steering, "a player whose node is gone stops") {
  player.play("cycle");
  player.advance(10ms);
  node.gone = true;
  player.advance(10ms);
  CHECK((!player.playing() && node.y == Approx(10)));
}

TEST_CASE_METHOD(Steering, "a destroyed player plays no more") {
  player.play("cycle");
  player.destroy();
  CHECK((!player.playing() && !player.target()));
  CHECK(player.play("once").error() == Error::destroyed);
  CHECK(player.on("go", [] {}).error() == Error::destroyed);
}

TEST_CASE_METHOD(Steering, "the clock does not drift") {
  for (const int rate : {24, 25, 30, 50, 60, 90, 120, 144, 240}) {
    player.play("cycle", {.restart = true});
    for (int frame = 0; frame < rate; ++frame) player.advance(Milliseconds(1000.0 / rate));
    CHECK(player.total() == 1s);
  }
  player.advance(720h);
  player.advance(25ms);
  CHECK(node.y == 25);
}

TEST_CASE_METHOD(Steering, "reverse mirrors the position and the events") {
  player.play("once", {.reverse = true});
  CHECK((node.x == 100 && heard().empty()));
  player.seek(40ms, {.fire = true});
  CHECK((ms(player.time()) == 60 && heard() == "mid"));
  player.advance(60ms);
  CHECK((node.x == 0 && heard() == "go finished:once"));
}

TEST_CASE_METHOD(Steering, "a hand-over keeps the slot's place, the clock and the time left over") {
  player.play("chained");
  player.play("cycle", {.slot = "layer"});
  player.advance(175ms);
  CHECK(heard() == "lap lap finished:chained go mid");
  CHECK((clips() == "once cycle" && node.x == 75 && ms(player.total()) == 175));
}

TEST_CASE_METHOD(Steering, "a queued clip waits for the end of the pass, and the next pass never starts") {
  player.play("cycle");
  player.advance(110ms);
  player.queue("fast");
  player.queue("once");
  heard();
  player.advance(115ms);
  CHECK((heard() == "go" && node.y == 100 && node.x == 25));
}

TEST_CASE_METHOD(Steering, "play wins over queue, and queue over next") {
  player.play("chained");
  player.queue("cycle");
  SECTION("queue") {
    player.advance(110ms);
    CHECK((clips() == "cycle" && ms(player.time()) == 10));
  }
  SECTION("a handler's play") {
    must(player.on_finished([this] { player.play("fast"); }));
    player.advance(110ms);
    CHECK((clips() == "fast" && ms(player.time()) == 0));
  }
  SECTION("dropping the base slot clears the queue") {
    player.stop("chained").queue("fast");
    player.advance(1s);
    CHECK(heard() == "finished:fast");
  }
}

TEST_CASE_METHOD(Steering, "one advance makes at most 1,000 hand-overs") {
  int finishes = 0;
  must(player.on_finished([&] { ++finishes; }));
  player.play("endless");
  player.advance(24h);
  CHECK((finishes == 1000 && player.playing()));
}

TEST_CASE_METHOD(Steering, "a moved player goes on, and leaves an idle one") {
  player.play("once");
  player.advance(25ms);
  Player moved = std::move(player);
  moved.advance(50ms);
  CHECK((node.x == 75 && heard() == "go mid"));
  CHECK(!player.playing());  // NOLINT(bugprone-use-after-move): that is the promise
}

}  // namespace
}  // namespace anim::test
