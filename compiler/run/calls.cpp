#include "run/calls.hpp"

#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "run/arguments.hpp"
#include "run/script_player.hpp"

namespace animc {
namespace {

using namespace arguments;
using anim::Controls;
using anim::Layer;
using anim::Status;
using nlohmann::json;

/// A step's name and arguments. Those left out are null.
class Step {
 public:
  explicit Step(const json& step) : step_(step) {
    if (!step.is_array() || step.empty()) expected("a call such as [\"advance\", 16]", step);
  }

  /// Whether it is that call. It then may have no more arguments than that takes.
  bool is(std::string_view call, std::size_t max_arguments) const {
    if (name(step_[0]).text() != call) return false;
    if (step_.size() - 1 > max_arguments)
      throw ScriptError(fmt::format("'{}' takes at most {} arguments", call, max_arguments));
    return true;
  }
  const json& operator[](std::size_t index) const { return index + 1 < step_.size() ? step_[index + 1] : none(); }

  [[noreturn]] void refuse(std::string_view of_what) const {
    throw ScriptError(fmt::format("unknown call {}{}", step_[0].dump(), of_what));
  }

 private:
  static const json& none() {
    static const json null;
    return null;
  }

  const json& step_;
};

/// The calls that a player and a layer share. Empty for any other.
std::function<Status(Controls&)> parse_control(const Step& step) {
  if (step.is("play", 2))
    return [clip = name(step[0]), options = play_options(step[1])](Controls& on) { return on.play(clip, options); };
  if (step.is("blend", 4)) {
    return [a = name(step[0]), b = name(step[1]), share = real(step[2]),
            options = play_options(step[3])](Controls& on) { return on.blend(a, b, share, options); };
  }
  if (step.is("crossfade", 3)) {
    return [clip = name(step[0]), length = time(step[1]), options = play_options(step[2])](Controls& on) {
      return on.crossfade(clip, length, options);
    };
  }
  if (step.is("queue", 2))
    return [clip = name(step[0]), options = play_options(step[1])](Controls& on) { return on.queue(clip, options); };
  if (step.is("seek", 2))
    return [to = time(step[0]), options = seek_options(step[1])](Controls& on) { return on.seek(to, options); };
  if (step.is("stop", 1) && !step[0].is_null()) return [clip = name(step[0])](Controls& on) { return on.stop(clip); };
  if (step.is("drop", 1)) return [slot = name(step[0])](Controls& on) { return on.drop(slot); };
  if (step.is("pause", 0)) return &Controls::pause;
  if (step.is("resume", 0)) return &Controls::resume;
  if (step.is("loop", 1)) return [mode = loop_mode(step[0])](Controls& on) { return on.loop(mode); };
  if (step.is("weight", 2))
    return [slot = name(step[0]), weight = real(step[1])](Controls& on) { return on.weight(slot, weight); };
  if (!step.is("speed", 2)) return {};
  if (step[1].is_null()) return [rate = number(step[0])](Controls& on) { return on.speed(rate); };
  return [slot = name(step[0]), speed = number(step[1])](Controls& on) { return on.speed(slot, speed); };
}

std::function<Status(Layer&)> parse_layer_call(const Step& step) {
  if (auto control = parse_control(step)) return control;
  if (step.is("stop", 1)) return [](Layer& layer) { return layer.stop(); };
  if (step.is("fadeOut", 1)) return [length = time(step[0])](Layer& layer) { return layer.fade_out(length); };
  if (step.is("strength", 1)) return [strength = real(step[0])](Layer& layer) { return layer.strength(strength); };
  if (!step.is("mask", 1)) step.refuse(" of a layer");
  return [mask = step[0].is_null() ? anim::MaskRef(nullptr) : anim::MaskRef(name(step[0]))](Layer& layer) {
    return layer.mask(mask);
  };
}

Call parse_advance(const Step& step) {
  if (!step[1].is_null() && !step[1].is_number_unsigned()) expected("a count", step[1]);
  return [dt = time(step[0]), count = step[1].is_null() ? 1 : step[1].get<std::uint64_t>()](Game& game) {
    for (std::uint64_t done = 0; done < count; ++done) {
      const Status status = game.player().advance(dt);
      if (!status) return status;
      game.motion_x += game.player().motion().x;
      game.motion_y += game.player().motion().y;
    }
    return Status{};
  };
}

Call parse_place(const json& fields) {
  placed({}, fields);  // It throws for a wrong field.
  return [&fields](Game& game) -> Status {
    if (game.character() == nullptr) return anim::Error::unknown_rig;
    game.character()->place(placed(game.character()->placement(), fields));
    return {};
  };
}

/// For the calls that cannot be refused.
Call always(const std::function<void(Game&)>& action) {
  return [action](Game& game) {
    action(game);
    return Status{};
  };
}

Call parse_player_call(const Step& step, std::set<std::string_view>& layers) {
  if (const auto control = parse_control(step)) return [control](Game& game) { return control(game.player()); };
  if (step.is("advance", 2)) return parse_advance(step);
  if (step.is("stop", 1)) return always([](Game& game) { game.player().stop(); });
  if (step.is("destroy", 0)) return always([](Game& game) { game.player().destroy(); });
  if (step.is("off", 1))
    return always([event = name(step[0])](Game& game) { game.player().off(game.handlers[event.text()]); });
  if (step.is("save", 0)) return &Game::save;
  if (step.is("restore", 0)) return &Game::restore;
  if (step.is("set", 2))
    return [parameter = name(step[0]), to = number(step[1])](Game& game) { return game.player().set(parameter, to); };
  if (step.is("place", 1)) return parse_place(step[0]);
  if (!step.is("layer", 2)) step.refuse("");
  layers.insert(name(step[0]).text());
  return [layer_name = name(step[0]), call = parse_layer_call(Step(step[1]))](Game& game) {
    Layer layer = game.player().layer(layer_name);
    return call(layer);
  };
}

}  // namespace

Call parse_call(const json& step_json, std::set<std::string_view>& layers) {
  const Step step(step_json);
  if (step.is("put", 2)) {
    return [node = name(step[0]), fields = node_fields(step[1])](Game& game) {
      return game.put(node, fields.write, fields.sheet);
    };
  }
  return [call = parse_player_call(step, layers)](Game& game) {
    const Status status = call(game);
    game.note_call();
    return status;
  };
}

}  // namespace animc
