// The functions that need no player.
#include "support/fixture.hpp"

namespace anim::test {
namespace {

TEST_CASE("a playhead holds, wraps or folds") {
  const auto position = [](auto time, Loop loop) { return ms(playhead(time, 100ms, loop).position); };
  CHECK((position(130ms, Loop::once) == 100 && position(130ms, Loop::loop) == 30 && position(-5ms, Loop::loop) == 0));
  CHECK((position(100ms, Loop::pingpong) == 100 && position(130ms, Loop::pingpong) == 70));
  CHECK((playhead(100ms, 100ms, Loop::once).ended && !playhead(99ms, 100ms, Loop::once).ended));
  CHECK(playhead(250ms, 100ms, Loop::loop).pass == 2);
}

TEST_CASE("a cursor walks the events after one time and up to another") {
  const Blob blob(clip("c", "", "events: [{at: 0}, {at: 40}]"));
  const auto moments = [&](Time from, Time to, Loop loop, bool reverse = false) {
    std::vector<double> found;
    for (EventCursor cursor(blob["c"], from, to, loop, reverse); cursor.next();) found.push_back(ms(cursor.moment()));
    return found;
  };
  CHECK(moments(0ms, 140ms, Loop::loop) == std::vector<double>{40, 100, 140});
  CHECK(moments(-1ms, 140ms, Loop::once) == std::vector<double>{0, 40});
  CHECK(moments(0ms, 160ms, Loop::pingpong, true) == std::vector<double>{60, 100, 160});
  CHECK(moments(140ms, 0ms, Loop::loop).empty());
  CHECK(moments(0ms, 24h, Loop::loop).size() == 2000);
}

TEST_CASE("a clip samples into the caller's poses, and skips what does not fit") {
  const Blob blob(clip("c", ramp("type: 'x'", "0", "8") + "," + ramp("type: 'y', target: 'arm'", "0", "4") + "," +
                                ramp("name: 'heat'", "0", "2") + ", {type: 'sprite', fps: 100}"));
  std::array<Pose, 2> nodes;
  std::array<Pose, 1> values;
  blob["c"].sample(50ms, nodes, values, 3);
  CHECK((nodes[0].channels == bits(Channel::x, Channel::frame) && nodes[0][Channel::x] == 4));
  CHECK((nodes[0][Channel::frame] == 2 && nodes[1][Channel::y] == 2 && values[0].value().number == 1));
  blob["c"].sample(1h, std::span(nodes).first(1));
  CHECK((nodes[0][Channel::x] == 8 && nodes[1][Channel::y] == 2));
  Clip().sample(0ms, nodes);
  CHECK(nodes[0].channels == 0);
}

TEST_CASE("poses mix by weight, and are rounded and clamped only when applied") {
  Pose first, second;
  first.set(Channel::alpha, 3);
  first.set(Channel::frame, 9);
  first.set(Channel::red, -1);
  second.set(Channel::alpha, 0);
  second.set(Channel::frame, 1);
  second.set(Channel::green, 126.5F);
  const Pose mean = mix(std::array{WeightedPose{&first, 2}, WeightedPose{&second, 2}, WeightedPose{&second, 0}});
  CHECK((mean[Channel::alpha] == 1.5F && mean[Channel::frame] == 9 && !mean.has(Channel::x)));
  Node node{.x = 5, .sheet = {.frames = 4}};
  apply(mean, node);
  CHECK((node.x == 5 && node.alpha == 1 && node.frame == 3 && node.color.pack() == 0x007f'ffff));
  CHECK(Color::unpack(0x0102'0304) == Color{1, 2, 3, 4});
}

}  // namespace
}  // namespace anim::test
