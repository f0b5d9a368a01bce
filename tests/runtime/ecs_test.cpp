// Players as components: moved about, polled, and given no more room than they need. entt/ has a real registry.
#include "support/fixture.hpp"

namespace anim::test {
namespace {

struct Entities : Fixture {
  Entities()
      : Fixture(clip("walk", ramp("type: 'x'", "0", "100") + "," + ramp("type: 'y', target: 'leg'", "0", "8"),
                     "next: 'rest', events: [{at: 0, name: 'go'}, {at: 50, name: 'step', data: 7}],"
                     "windows: [{name: 'air', from: 0, to: 75}]") +
                clip("rest", ramp("name: 'heat', target: 'head'", "0", "1") + "," +
                                 ramp("type: 'x', target: 'head'", "0", "1")) +
                clip("other", ramp("type: 'x', target: 'tail'", "0", "1") + "," + ramp("name: 'wag'", "0", "1"))) {}

  static std::string told(EventLog& events) {
    constexpr std::array kinds{"event", "finished", "enter", "exit"};
    std::string text;
    for (const LoggedEvent& event : events) {
      text += std::to_string(event.index) + ":" + kinds.at(static_cast<std::size_t>(event.kind)) + ":";
      text.append((event.name.empty() ? event.clip.name() : event.name).text()).append(" ");
    }
    events.clear();
    return text;
  }

  using Walker = Actor<Capacity{.targets = 2, .values = 1, .windows = 1}>;
};

TEST_CASE_METHOD(Entities, "actors play on in a vector that grows and shrinks") {
  std::vector<Walker> walkers;
  for (int index = 0; index < 20; ++index) {
    Walker& walker = walkers.emplace_back(library);
    REQUIRE((walker.bind_targets(blob["walk"]) && walker.play("walk", {.time = Milliseconds(index)})));
  }
  walkers.erase(walkers.begin(), walkers.begin() + 5);
  std::swap(walkers.front(), walkers.back());
  REQUIRE(anim::advance(walkers, 6ms));
  CHECK((walkers.front().node().x == 25 && walkers.front().node("leg")->y == 2));
  CHECK((walkers.back().node().x == Approx(11) && walkers.back().inside("air")));
  CHECK(walkers[0].bind_targets(blob.bank()).error() == Error::no_room_for_targets);
}

TEST_CASE_METHOD(Entities, "a tick appends reports with each player's index, and says when the log is full") {
  std::vector<Walker> walkers(2);
  walkers[1].play(blob["walk"]);
  std::array<LoggedEvent, 3> buffer;
  EventLog events(buffer);
  CHECK(anim::advance(walkers, 50ms, events));
  CHECK(buffer[2].data.number() == 7);
  CHECK(told(events) == "1:enter:air 1:event:go 1:event:step ");
  CHECK(anim::advance(walkers, 60ms, events));
  CHECK(told(events) == "1:exit:air 1:finished:walk ");

  walkers[0].play(blob["walk"]);
  CHECK(anim::advance(walkers, 100ms, events).error() == Error::log_full);
  CHECK((events.size() == 3 && events.lost() == 3 && !walkers[1].playing()));
}

TEST_CASE_METHOD(Entities, "a window that another call closes is in the next advance's log") {
  Walker walker(library);
  std::array<LoggedEvent, 4> buffer;
  EventLog events(buffer);
  walker.play("walk", {.time = 1ms});
  walker.advance(1ms, events);
  walker.stop().advance(1ms, events);
  CHECK(told(events) == "0:enter:air 0:exit:air ");
}

TEST_CASE_METHOD(Entities, "room can be sized for some clips and those that follow them") {
  CHECK(needs({blob["walk"]}) == Capacity{.targets = 2, .values = 1, .windows = 1});
  CHECK(needs({blob["rest"], blob["rest"]}) == Capacity{.targets = 1, .values = 1});
  CHECK(blob.bank().needs() == Capacity{.targets = 3, .values = 2, .windows = 1});
}

}  // namespace
}  // namespace anim::test
