#include "calls.hpp"

#include <ostream>

#include "cast.hpp"

namespace anim::test {
namespace {

using Kind = Call::Kind;

constexpr double nan = std::numeric_limits<double>::quiet_NaN();

Time any_time(Choices& choices) {
  if (choices.one_in(40)) return Milliseconds(choices.among({-5.0, 1e-6, 4e3, 1e300, -1e300, nan}));
  return Milliseconds(choices.among({1000.0 / 60, 0.0, 1.0, 7.3, 30.0, 50.0, 100.0, 200.0, 250.0, 900.0}));
}

double any_rate(Choices& choices) {
  if (choices.one_in(24)) return choices.among({0.0, 0.0, 1e-300, 1e-9, 1e9, 1e300, -1.0, nan});
  return choices.among({1.0, 0.5, 2.0, 0.3, 1.7});
}

float any_weight(Choices& choices) {
  if (choices.one_in(24)) return choices.among({1e-44F, 3e38F, -1.0F, static_cast<float>(nan)});
  return choices.among({1.0F, 0.0F, 0.25F, 0.5F, 3.0F});
}

Name any_slot(Choices& choices) {
  return choices.among<Name>({"upper", "lower", "face", "extra", base_slot, blend_b_slot});
}

std::optional<Loop> any_loop(Choices& choices) {
  return choices.among<std::optional<Loop>>({std::nullopt, std::nullopt, Loop::once, Loop::loop, Loop::pingpong});
}

/// Most of the options that the call would refuse are left out.
PlayOptions any_options(Choices& choices, const Call& call) {
  PlayOptions options;
  if (choices.one_in(3)) return options;
  const bool is_wild = choices.one_in(16), takes_offset = call.kind != Kind::crossfade && call.kind != Kind::queue;
  if (choices.one_in(2)) options.weight = any_weight(choices);
  options.loop = any_loop(choices);
  if (choices.one_in(3)) options.speed = any_rate(choices);
  if (choices.one_in(4)) options.time = any_time(choices);
  if ((takes_offset || is_wild) && choices.one_in(3))
    options.offset = choices.one_in(2) ? now : Offset(Ticks{any_time(choices).ticks()});
  options.restart = choices.one_in(4);
  options.reverse = choices.one_in(4);
  options.additive = choices.one_in(3);
  options.hold = choices.one_in(4);
  if ((call.kind == Kind::queue || is_wild) && choices.one_in(2)) options.fade = any_time(choices);
  if (((!call.layer.empty() && call.kind != Kind::play_beside) || is_wild) && choices.one_in(2))
    options.out = any_time(choices);
  return options;
}

Status make_on_layer(const Call& call, Layer layer) {
  switch (call.kind) {
    case Kind::fade_out: return layer.fade_out(call.time);
    case Kind::strength: return layer.strength(static_cast<float>(call.number));
    case Kind::mask: return call.other.empty() ? layer.mask(nullptr) : layer.mask(call.other);
    default: return layer.stop();
  }
}

}  // namespace

Call any_call(Choices& choices, bool has_room) {
  using enum Call::Kind;
  if (choices.below(3) == 0) return {.time = any_time(choices)};
  Call call;
  call.kind =
      choices.among({play,  play,   play_beside, play_beside, play_beside, crossfade, crossfade, crossfade, blend,
                     queue, queue,  seek,        speed,       slot_speed,  weight,    stop,      stop_clip, drop,
                     pause, resume, resume,      loop,        set,         set,       fade_out,  strength,  mask});
  if (!has_room && call.kind >= set) call.kind = crossfade;
  if (has_room && call.kind != set && (call.kind > set || choices.one_in(3)))
    call.layer = choices.among<Name>({"arms", "arms", "top"});
  const auto any_clip = [&] { return cast_names[choices.below(has_room ? cast_names.size() : roomless_clip_count)]; };
  switch (call.kind) {
    case play:
    case play_beside:
    case crossfade:
    case queue:
    case blend:
      call.clip = any_clip();
      call.options = any_options(choices, call);
      if (call.kind == play_beside) call.options.slot = any_slot(choices);
      if (call.kind == crossfade) call.time = any_time(choices);
      if (call.kind == blend) call.other = any_clip(), call.number = any_weight(choices);
      break;
    case seek: call.number = choices.one_in(2); [[fallthrough]];
    case fade_out: call.time = any_time(choices); break;
    case slot_speed: call.other = any_slot(choices); [[fallthrough]];
    case speed: call.number = any_rate(choices); break;
    case weight: call.other = any_slot(choices); [[fallthrough]];
    case strength: call.number = any_weight(choices); break;
    case stop_clip: call.clip = any_clip(); break;
    case drop: call.other = any_slot(choices); break;
    case loop: call.options.loop = any_loop(choices); break;
    case set:
      call.other = choices.among<Name>({"speed", "speed", "speed", "dx", "dx", "dy", "dy", "missing"});
      call.number = choices.one_in(4) ? 0 : any_rate(choices);
      break;
    case mask: call.other = choices.among<Name>({"upper", "soft", "", "upper", "soft", "missing"}); break;
    default: break;
  }
  return call;
}

Status make(const Call& call, Player& player, EventLog& log) {
  std::optional<Layer> layer;
  if (!call.layer.empty()) layer = player.layer(call.layer);
  Controls& controls = layer ? static_cast<Controls&>(*layer) : player;
  switch (call.kind) {
    case Kind::advance: return player.advance(call.time, log);
    case Kind::play:
    case Kind::play_beside: return controls.play(call.clip, call.options);
    case Kind::crossfade: return controls.crossfade(call.clip, call.time, call.options);
    case Kind::blend: return controls.blend(call.clip, call.other, static_cast<float>(call.number), call.options);
    case Kind::queue: return controls.queue(call.clip, call.options);
    case Kind::seek: return controls.seek(call.time, {.fire = call.number != 0});
    case Kind::speed: return controls.speed(call.number);
    case Kind::slot_speed: return controls.speed(call.other, call.number);
    case Kind::weight: return controls.weight(call.other, static_cast<float>(call.number));
    case Kind::stop_clip: return controls.stop(call.clip);
    case Kind::drop: return controls.drop(call.other);
    case Kind::pause: return controls.pause();
    case Kind::resume: return controls.resume();
    case Kind::loop: return controls.loop(call.options.loop);
    case Kind::set: return player.set(call.other, call.number);
    default:
      if (layer) return make_on_layer(call, *layer);
      player.stop();
      return {};
  }
}

std::ostream& operator<<(std::ostream& out, const Call& call) {
  constexpr std::array names{"advance", "play",  "play",   "crossfade", "blend",    "queue", "seek",
                             "speed",   "speed", "weight", "stop",      "stop",     "drop",  "pause",
                             "resume",  "loop",  "set",    "fade_out",  "strength", "mask"};
  const auto ms = [](Time time) { return Milliseconds(Ticks{time.ticks()}).count(); };
  const PlayOptions& options = call.options;
  if (!call.layer.empty()) out << call.layer.text() << '.';
  out << names.at(static_cast<std::size_t>(call.kind));
  for (const Name name : {call.clip, call.other}) out << (name.empty() ? "" : " ") << name.text();
  if (call.time.ticks() != 0) out << ' ' << ms(call.time) << "ms";
  if (call.number != 0) out << ' ' << call.number;
  if (options.slot != base_slot) out << " slot=" << options.slot.text();
  if (options.weight != 1) out << " weight=" << options.weight;
  if (options.loop) out << " loop=" << static_cast<int>(*options.loop);
  if (options.speed) out << " speed=" << *options.speed;
  if (options.time) out << " time=" << ms(*options.time);
  if (options.offset.kind == Offset::Kind::now) out << " now";
  if (options.offset.kind == Offset::Kind::fixed) out << " offset=" << ms(options.offset.time);
  if (options.fade) out << " fade=" << ms(*options.fade);
  if (options.out) out << " out=" << ms(*options.out);
  return out << (options.restart ? " restart" : "") << (options.reverse ? " reverse" : "")
             << (options.additive ? " additive" : "") << (options.hold ? " hold" : "");
}

}  // namespace anim::test
