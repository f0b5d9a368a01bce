// A player among nodes of every kind, and any playback call on it. Once it is built, nothing here allocates.
#pragma once

#include <cmath>
#include <limits>

#include "cast.hpp"
#include "choices.hpp"

namespace anim::test {

struct Actor : Node {
  float glow = 0;
  void set_attribute(Name /*name*/, float number) { glow = number; }
};

/// A game's own struct.
struct Limb {
  float x = 0, y = 0;
  Color color;
};

struct Scene {
  Actor body;
  Node head{.sheet = {.frames = 6}};
  Limb arm;
};

/// A hash of all that was added, in order.
class Digest {
 public:
  template <class... Items>
  void add(const Items&... items) {
    (add_one(items), ...);
  }
  std::uint64_t value() const { return value_; }

 private:
  template <class Number>
  void add_one(Number number) {
    value_ = (value_ ^ std::bit_cast<std::uint64_t>(static_cast<double>(number))) * 0x9e37'79b9'7f4a'7c15;
    value_ ^= value_ >> 29;
  }
  void add_one(std::string_view text) { add_one(Name(text).hash()); }
  void add_one(const Node& node) {
    add(node.x, node.y, node.scale_x, node.scale_y, node.angle, node.alpha, node.color.pack(), node.frame,
        node.visible);
  }

  std::uint64_t value_ = 1;
};

inline bool is_sound(const Node& node) {
  return !std::isnan(node.x) && !std::isnan(node.y) && !std::isnan(node.scale_x) && !std::isnan(node.scale_y) &&
         !std::isnan(node.angle) && node.alpha >= 0 && node.alpha <= 1 && node.frame >= 0 &&
         (node.sheet.frames == 0 || node.frame < node.sheet.frames);
}

class Rig {
 public:
  static constexpr Capacity capacity{.targets = 4, .values = 16};

  Rig(BankView bank, Choices source) : library(bank), choices(source) {
    must(player.reserve(room_));
    must(player.target(scene.body).bind("head", scene.head));
    must(player.bind("arm", scene.arm));
    const auto hear = [this](const Event& event) {
      heard_.add(event.name.text(), event.clip.name().text(), event.at.count(), event.weight, event.data.size());
      ++heard_count;
      if (choices.one_in(8)) in_handler(*this);
    };
    must(player.on(any_event, hear));
    must(player.on_finished(hear));
    must(library.hook("hook", hear));
  }

  /// Makes one call whose whole effect a saved state holds. Its arguments may be extreme or refused.
  Status playback_call() {
    if (choices.one_in(3)) return advance();
    const Name clip = any_clip();
    switch (choices.below(14)) {
      case 0: return player.play(clip, any_options());
      case 1:
      case 2:
      case 3: return play_layer(clip, {});
      case 4:
      case 5: {
        const Time length = any_time();
        return player.crossfade(clip, length, any_options());
      }
      case 6: {
        const Name other = any_clip();
        const float share = any_weight();
        return player.blend(clip, other, share, any_options());
      }
      case 7: return player.queue(clip);
      case 8: {
        const Time time = any_time();
        return player.seek(time, {.fire = choices.one_in(2)});
      }
      case 9: return player.speed(any_rate());
      case 10: {
        const Name slot = any_slot();
        return player.weight(slot, any_weight());
      }
      case 11: choices.one_in(4) ? player.stop() : player.stop(clip); return {};
      case 12: choices.one_in(4) ? player.pause() : player.resume(); return {};
      default: player.loop(any_loop()); return {};
    }
  }

  Status play_layer(Name clip, Callback on_end) {
    PlayOptions options = any_options();
    options.slot = any_slot();
    options.on_end = on_end;
    return player.play(clip, options);
  }

  Name any_clip() { return cast_names[choices.below(cast_names.size())]; }

  /// All that a game can see of the player and its nodes, and what its listeners heard since the last look.
  std::uint64_t look() {
    Digest digest = std::exchange(heard_, {});
    digest.add(player.paused(), player.fading(), player.time().count(), player.total().count(), player.speed());
    digest.add(Node(scene.body), scene.body.glow, scene.head, scene.arm.x, scene.arm.y, scene.arm.color.pack());
    for (std::size_t slot = 0; slot < player.slot_count(); ++slot) digest.add(player.clip_at(slot).name().text());
    std::uint64_t in_any_order = 0;
    player.for_each_value([&](Name name, const Value& value) {
      Digest one;
      one.add(name.text(), static_cast<int>(value.kind), value.number, value.label);
      in_any_order += one.value();
    });
    return digest.value() + in_any_order;
  }

  void check() const {
    expect(is_sound(scene.body) && is_sound(scene.head), "nodes hold numbers in range");
    expect(!std::isnan(scene.body.glow) && !std::isnan(scene.arm.x), "attributes and game structs hold numbers");
    expect(player.time() >= Ticks{0} && player.time() <= player.clip().duration(), "the position is in the clip");
    player.for_each_value([](Name, const Value& value) { expect(!std::isnan(value.number), "values are numbers"); });
  }

  Scene scene;
  FixedLibrary<2, 1, 1> library;
  Player player{library};
  Choices choices;
  void (*in_handler)(Rig&) = [](Rig& rig) { rig.playback_call(); };
  std::size_t heard_count = 0;

 private:
  static constexpr double nan = std::numeric_limits<double>::quiet_NaN();

  /// A lack of room for the next clip is reported by an advance that has still been made.
  Status advance() {
    const Status status = player.advance(any_time());
    return status.error() == Error::bad_number ? status : Status{};
  }

  Time any_time() {
    if (choices.one_in(32)) return Milliseconds(choices.among({-5.0, 1e-6, 1e7, 1e300, -1e300, nan}));
    return Milliseconds(choices.among({1000.0 / 60, 0.0, 1.0, 7.3, 30.0, 50.0, 100.0, 200.0, 250.0, 900.0}));
  }
  double any_rate() {
    if (choices.one_in(16)) return choices.among({0.0, 1e-300, 1e-9, 1e9, 1e300, -1.0, nan});
    return choices.among({1.0, 0.5, 2.0, 0.3, 1.7});
  }
  float any_weight() {
    if (choices.one_in(16)) return choices.among({1e-44F, 3e38F, -1.0F, static_cast<float>(nan)});
    return choices.among({1.0F, 0.0F, 0.25F, 0.5F, 3.0F});
  }
  Name any_slot() { return choices.among<Name>({"upper", "lower", "face", "extra", base_slot, blend_b_slot}); }
  std::optional<Loop> any_loop() {
    return choices.among<std::optional<Loop>>({std::nullopt, std::nullopt, Loop::once, Loop::loop, Loop::pingpong});
  }
  PlayOptions any_options() {
    PlayOptions options;
    if (choices.one_in(2)) return options;
    options.weight = any_weight();
    options.loop = any_loop();
    if (choices.one_in(3)) options.speed = any_rate();
    if (choices.one_in(4)) options.time = any_time();
    if (choices.one_in(3)) options.offset = choices.one_in(2) ? now : Offset(Ticks{any_time().ticks()});
    options.restart = choices.one_in(4);
    options.reverse = choices.one_in(4);
    options.additive = choices.one_in(3);
    return options;
  }

  Room<capacity> room_;
  Digest heard_;
};

}  // namespace anim::test
