#include "properties.hpp"

#include <cmath>
#include <map>

#include "driver.hpp"

namespace anim::test {
namespace {

using Kind = Call::Kind;

/// What a driver shows after one more call.
std::uint64_t step(Driver& driver) {
  const Status status = driver.any_call_now();
  driver.check();
  return driver.look() + static_cast<unsigned>(status.error());
}

/// What a driver shows and hears after each of its remaining calls, and what it saves at the end.
std::pair<std::vector<std::uint64_t>, Bytes> play_out(Driver& driver) {
  if (trace != nullptr) *trace << "== playing out\n";
  std::vector<std::uint64_t> looks;
  while (!driver.choices.done()) {
    const std::uint64_t look = step(driver);
    looks.push_back(look + driver.take_heard());
  }
  return {looks, saved(driver.player())};
}

/// Counts the windows that reports have left open, by layer and name.
class OpenWindows {
 public:
  void count(const Report& report) {
    int& open = counts_[{report.name.hash(), report.layer.hash()}];
    if (report.kind == Report::Kind::enter) ++open;
    if (report.kind == Report::Kind::exit) expect(--open >= 0, "an exit follows an enter");
  }

  void compare_with(const Player& player) const {
    for (const Name name : {"air", "hurts"}) {
      bool is_open = false;
      for (const auto& [key, open] : counts_) is_open |= key.first == name.hash() && open > 0;
      expect(is_open == player.inside(name), "a player is inside the windows that it has entered and not left");
    }
  }

 private:
  std::map<std::pair<std::uint64_t, std::uint64_t>, int> counts_;
};

/// Adds the calls that change what a player is tied to.
class UnrulyGame {
 public:
  UnrulyGame(const Game& game, const Route& route, Choices choices) : driver_(game, route, choices) {
    driver_.in_handler = [this] { any_call(); };
  }

  void run() {
    while (!driver_.choices.done()) {
      any_call();
      if (driver_.choices.one_in(16)) driver_.move_player();
      driver_.look();
      driver_.check();
    }
  }

 private:
  void any_call() {
    Choices& choices = driver_.choices;
    Player& player = driver_.player();
    if (choices.done()) return;
    const Callback call_back = [this] { any_call(); };
    switch (choices.below(32)) {
      case 1: driver_.change_blob(*choices.among({&cast(), &larger_cast(), &revised_cast()})); break;
      case 2: change_room(); break;
      case 3: state_ = saved(player); break;
      case 4: player.restore(state_); break;
      case 5: subscription_ = player.on(choices.among<Name>({"step", "hit", "sigh", any_event}), call_back); break;
      case 6: choices.one_in(4) ? player.off("step") : player.off(subscription_); break;
      case 7: rebind(); break;
      case 8:
        if (Node* node = player.target().as()) node->gone = choices.one_in(4);
        break;
      case 9:
        if (choices.one_in(16)) player.destroy();
        break;
      default:
        Call call = driver_.draw();
        if (choices.one_in(4)) call.options.on_end = call_back;
        driver_.make(call);
    }
  }

  void change_room() {
    const auto count = [this](std::size_t limit) { return static_cast<std::uint32_t>(driver_.choices.below(limit)); };
    const Capacity capacity{count(8), count(30), count(8), count(10), count(4), count(5), count(5), count(4)};
    driver_.change_room(capacity, count(16));
  }

  void rebind() {
    if (Character* character = driver_.character()) {
      const Name part = node_names[driver_.choices.below(node_names.size())];
      character->sheet(part, driver_.choices.among<Name>({"face", "props", ""}));
      return;
    }
    const Name name = driver_.choices.among<Name>({".", "head", "arm", "nobody", "stranger"});
    Scene& scene = driver_.scene;
    const auto node = driver_.choices.among<Binding>({nullptr, scene.in_place[0], scene.in_place[1], scene.structs[2]});
    static_cast<void>(driver_.player().bind(name, node));
  }

  Driver driver_;
  Bytes state_;
  Subscription subscription_;
};

}  // namespace

void check_routes(Choices choices) {
  const Game game = any_game(choices);
  const Route route = any_route(choices, game);
  Driver plain(game, {}, choices), other(game, route, choices);
  while (!plain.choices.done()) {
    const std::uint64_t shown = step(plain);
    expect(shown == step(other), "every route shows the same");
    expect(plain.take_heard() == other.take_heard() || !route.listens, "every route tells the same");
    expect(saved(plain.player()) == saved(other.player()), "every route saves the same");
  }
}

void check_upheavals(Choices choices) {
  const Game game = any_game(choices);
  const auto upheavals = random_bytes(static_cast<unsigned>(choices.below(0x1'0000)), 1024);
  Driver calm(game, {}, choices), shaken(game, {}, choices);
  struct Shaker {
    Driver& driver;
    Choices choices;

    void shake(bool is_in_handler) {
      switch (choices.below(is_in_handler ? 12 : 16)) {
        case 1: driver.change_blob(choices.one_in(2) ? cast() : larger_cast()); break;
        case 2: driver.change_room(driver.capacity(), choices.below(8)); break;
        case 12: driver.move_player(); break;
        case 13: must(driver.player().restore(saved(driver.player()))); break;
        default: break;
      }
    }
  } shaker{shaken, Choices(upheavals)};
  shaken.on_heard = [&shaker] { shaker.shake(true); };
  while (!calm.choices.done()) {
    const std::uint64_t shown = step(calm);
    expect(shown == step(shaken) && calm.take_heard() == shaken.take_heard(), "an upheaval does not show");
    shaker.shake(false);
  }
}

void check_refusals(Choices choices) {
  const Game game = any_game(choices);
  Driver driver(game, {}, choices);
  if (!game.is_character) {
    // With less room than the cast needs, there is more to refuse.
    const auto count = [&driver](std::size_t limit) { return static_cast<std::uint32_t>(driver.choices.below(limit)); };
    driver.change_room({3, count(20), 4, 6, count(3), count(4), 2 + count(2), 1 + count(2)}, 0);
  }
  while (!driver.choices.done()) {
    const Call call = driver.draw();
    if (!call.layer.empty()) driver.player().layer(call.layer);  // This is a call of its own, which is not refused.
    driver.look();
    const auto before = std::tuple(driver.look(), saved(driver.player()), driver.heard_count);
    if (driver.make(call)) continue;
    expect(before == std::tuple(driver.look(), saved(driver.player()), driver.heard_count),
           "a refused call changes nothing");
  }
}

void check_replay(Choices choices) {
  const Game game = any_game(choices);
  const Route route = any_route(choices, game);
  Driver driver(game, route, choices);
  for (std::size_t count = driver.choices.below(32); count > 0; --count) driver.any_call_now();
  const Bytes state = saved(driver.player());
  const Scene scene = driver.scene;
  const Choices rest = driver.choices;
  driver.take_heard();
  driver.look();
  const std::uint64_t at_save = driver.look();
  const auto first_time = play_out(driver);

  Driver fresh(game, route, rest, larger_cast());
  for (Driver* again : {&driver, &fresh}) {
    if (trace != nullptr) *trace << "== restoring\n";
    again->scene = scene;
    again->choices = rest;
    const std::size_t heard = again->heard_count;
    must(again->player().restore(state));
    expect(again->heard_count == heard, "restoring reports nothing");
    expect(again->look() == at_save, "restoring shows what was saved");
    expect(saved(again->player()) == state, "a restored player saves the same bytes");
    const auto replay = play_out(*again);
    expect(replay.first == first_time.first, "a replay shows what the first time did");
    expect(replay.second == first_time.second, "a replay saves what the first time did");
  }
}

void check_windows_pair_up(Choices choices) {
  Game game = any_game(choices);
  game.needs_room = true;
  Driver driver(game, {}, choices);
  OpenWindows heard, logged;
  driver.on_heard = [&heard](const Event& event) { heard.count(event); };
  std::size_t log_size = 0;
  driver.on_logged = [&](const Report& report) {
    if (++log_size < Driver::log_size) logged.count(report);
  };
  driver.in_handler = [](Driver& self) {
    self.choices.one_in(8) ? self.change_blob(self.choices.one_in(2) ? cast() : revised_cast()) : self.any_call_now();
  };
  bool is_log_whole = true;
  const auto make = [&](const Call& call) {
    log_size = 0;
    const bool is_logged = driver.make(call) && call.kind == Kind::advance;
    is_log_whole &= log_size < Driver::log_size;
    if (!is_log_whole) driver.on_logged = {};
    heard.compare_with(driver.player());
    if (is_logged && is_log_whole) logged.compare_with(driver.player());
  };
  while (!driver.choices.done()) {
    if (driver.choices.one_in(32)) driver.change_blob(driver.choices.one_in(2) ? cast() : revised_cast());
    make(driver.draw());
  }
  driver.player().destroy();
  expect(!driver.player().inside("air") && !driver.player().inside("hurts"), "a destroyed player is inside nothing");
  make({.kind = Kind::advance});
}

void check_set_keeps_phase(Choices choices) {
  Driver driver({.is_character = choices.one_in(2), .handlers_call = false}, {}, choices);
  Player& player = driver.player();
  const auto fraction = [](const Controls& controls) {
    return controls.playing() ? Milliseconds(controls.time()) / Milliseconds(controls.duration()) : 0;
  };
  while (!driver.choices.done()) {
    Call call = driver.draw();
    if (!call.clip.empty()) call.clip = driver.choices.among<Name>({"move", "aim", "face"});
    const double own = fraction(player), layer = fraction(player.layer("arms"));
    driver.make(call);
    if (call.kind != Kind::set) continue;
    expect(std::abs(fraction(player) - own) < 1e-7 && std::abs(fraction(player.layer("arms")) - layer) < 1e-7,
           "set keeps the phase");
  }
}

void check_layers_leave_nothing(Choices choices) {
  const Game game{.is_character = choices.one_in(2), .handlers_call = false};
  Driver layered(game, {}, choices), bare(game, {}, choices);
  for (const Name name : {"arms", "top"}) {
    layered.player().layer(name);
    must(bare.player().layer(name).strength(0));
  }
  for (std::size_t count = layered.choices.below(40); count > 0; --count) {
    const Call call = layered.draw();
    layered.make(call);
    if (call.kind != Kind::strength) bare.make(call);
  }
  for (Driver* driver : {&layered, &bare}) {
    for (const Name name : {"arms", "top"}) driver->make({.kind = Kind::stop, .layer = name});
    driver->make({.kind = Kind::resume});
    driver->make({.kind = Kind::advance, .time = Ticks{1}});
  }
  // Nothing can be read from an attribute, so below one that the own slots no longer animate is 0.
  const std::uint64_t shown = layered.look_at_pose(Driver::Attributes::skip);
  expect(shown == bare.look_at_pose(Driver::Attributes::skip), "a layer leaves nothing behind");
}

void check_nothing_piles_up(Choices choices) {
  Driver driver({.is_character = choices.one_in(2), .handlers_call = false}, {}, choices);
  const auto nodes = [&driver] {
    Digest digest;
    for (const Name name : node_names) digest.add(driver.player().bound(name).read());
    return digest.value();
  };
  const std::uint64_t at_start = nodes();
  for (std::size_t count = driver.choices.below(40); count > 0; --count) {
    Call call = driver.draw();
    if (call.kind == Kind::loop || call.kind == Kind::queue) continue;
    call.options.additive = true;
    call.options.loop = call.options.loop == Loop::pingpong ? Loop::pingpong : Loop::loop;
    driver.make(call);
    if (trace != nullptr) driver.look_at_pose();
  }
  driver.player().stop();
  expect(nodes() == at_start, "additive slots are taken off");
}

void check_unruly_game(Choices choices) {
  Game game = any_game(choices);
  game.handlers_call = true;
  const Route route = any_route(choices, game);
  UnrulyGame(game, route, choices).run();
}

}  // namespace anim::test
