// Fades of every kind between clips that move slowly, where any jump shows.
#include <cmath>

#include "blob.hpp"
#include "calls.hpp"
#include "digest.hpp"
#include "properties.hpp"

namespace anim::test {
namespace {

using namespace std::chrono_literals;
using Kind = Call::Kind;

/// Each clip moves at most 0.01 of a channel's range in 1 ms, and lacks some channels.
const Blob& smooth_clips() {
  const auto ramp = [](const std::string& fields, const std::string& from, const std::string& to) {
    return "{" + fields + ", keys: [{t: 0, v: " + from + "}, {t: 100, v: " + to + "}]},";
  };
  static const Blob blob([&] {
    const std::string x = ramp("type: 'x'", "0", "1"), back = ramp("type: 'position'", "1", "0"),
                      alpha = ramp("type: 'alpha'", "0", "1"), heat = ramp("name: 'heat'", "1", "0"),
                      head = ramp("type: 'rotation', target: 'head'", "1", "0"),
                      color = ramp("type: 'color'", "'black'", "'white'");
    return compile("a: {duration: 100, loop: 'pingpong', tracks: [" + x + alpha + "]}," +
                       "b: {duration: 100, loop: 'pingpong', tracks: [" + back + head + heat + "]}," +
                       "c: {duration: 100, tracks: [" + color + head + "]}," + "d: {duration: 100, tracks: [" + heat +
                       alpha + x + "]}, e: {duration: 100, loop: 'pingpong'}," +
                       "f: {blend: 'share', points: [{at: -1, clip: 'a'}, {at: 1, clip: 'b'}]}",
                   "masks: {soft: {'.': 0.5, head: 1}},"
                   "rigs: {hero: {parts: [{name: '.', position: 0.5, values: {heat: 0.25}}, {name: 'head'}]}}");
  }());
  return blob;
}

/// A call that must itself move nothing.
Call any_soft_call(Choices& choices, const Player& player, bool is_character) {
  Call call{.kind = choices.among({Kind::crossfade, Kind::crossfade, Kind::queue, Kind::play_beside, Kind::fade_out}),
            .layer = choices.among<Name>({"", "", "arms", "top"}),
            .clip = choices.among<Name>({"a", "b", "c", "d", "e", "f"}),
            .time = choices.among({20ms, 50ms, 300ms})};
  if (call.kind == Kind::fade_out) call.layer = "arms";
  // A slot beside the others only adds, from its start, and it neither replaces one nor finishes.
  if (call.kind == Kind::play_beside && (!call.layer.empty() || !player.playing() || player.weight("fx") > 0))
    call.kind = Kind::crossfade;
  PlayOptions& options = call.options;
  if (call.kind == Kind::play_beside) {
    options = {.slot = "fx", .weight = 0.5F, .loop = Loop::pingpong, .offset = now, .additive = true};
    return call;
  }
  options.reverse = choices.one_in(4);
  options.restart = choices.one_in(4);
  options.additive = choices.one_in(6);
  // When a clip finishes without these, a layer or a part goes back at once.
  options.hold = !call.layer.empty() || is_character || choices.one_in(2);
  if (call.kind == Kind::queue) options.fade = call.time;
  if (!call.layer.empty() && choices.one_in(2)) options.out = 30ms;
  return call;
}

}  // namespace

void check_fades_never_jump(Choices choices) {
  const BankView bank = smooth_clips().bank();
  const FixedLibrary<1, 0, 0> library(bank);
  Capacity capacity = bank.needs();
  capacity.layers = 2;
  std::array<Node, 2> nodes;
  Bytes room(capacity.bytes()), memory(bank.rig("hero").bytes({.layers = 2}));
  Player plain(library);
  must(plain.reserve(capacity, room));
  must(plain.target(nodes[0]).bind("head", nodes[1]));
  Character character(bank.rig("hero"), memory, {.layers = 2});
  Player& player = choices.one_in(2) ? character : plain;
  must(player.layer("arms").mask("soft"));
  must(player.layer("top").strength(0.75F));

  const auto channels = [&] {
    const Node node = player.target().read();
    // Without a rest value, what is below a layer drops to 0 when the own slots let go of it.
    const bool has_heat =
        &player == &character || (player.layer("arms").total() + player.layer("top").total()).count() == 0;
    return std::array{node.x,
                      node.y,
                      node.alpha,
                      static_cast<float>(node.color.r) / 255,
                      player.bound("head").read().angle,
                      has_heat ? player.value("heat", std::nanf("")) : std::nanf("")};
  };
  EventLog log({});
  while (!choices.done()) {
    const Call call = any_soft_call(choices, player, &player == &character);
    if (trace != nullptr) *trace << call << '\n';
    for (std::size_t step = 0, steps = choices.among({1U, 2U, 12U, 35U, 110U}); step < steps; ++step) {
      const auto before = channels();
      must(step == 0 ? make(call, player, log) : player.advance(1ms));
      // Each of three levels may move by its clips' speed and its fade's, over a range that additive slots widen.
      const float allowed = (step == 0 ? 0 : 0.25F) + 2.01F / 255;
      const auto after = channels();
      for (std::size_t index = 0; index < after.size(); ++index) {
        if (!(std::abs(after[index] - before[index]) > allowed)) continue;
        if (trace != nullptr)
          *trace << "step " << step << " of channel " << index << ": " << before[index] << " to " << after[index]
                 << '\n';
        expect(false, "no fade jumps");
      }
      if (trace != nullptr && step + 1 == steps) *trace << "advance " << step << "ms\n";
    }
  }
}

}  // namespace anim::test
