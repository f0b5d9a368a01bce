#include "script/calls.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <limits>
#include <map>
#include <nlohmann/json.hpp>

#include "report/ascii.hpp"
#include "script/script_player.hpp"

namespace animc {
namespace {

using nlohmann::json;

[[noreturn]] void expected(std::string_view what, const json& found) {
  throw ScriptError(
      fmt::format("expected {}, found {}", what, found.is_structured() ? found.type_name() : found.dump()));
}

anim::Name name(const json& value) {
  if (!value.is_string()) expected("a name", value);
  return value.get_ref<const std::string&>();
}

double number(const json& value) {
  if (!value.is_number()) expected("a number", value);
  return value.get<double>();
}

float real(const json& value) {
  constexpr double largest = std::numeric_limits<float>::max();
  return static_cast<float>(std::clamp(number(value), -largest, largest));
}

anim::Milliseconds time(const json& value) { return anim::Milliseconds(number(value)); }

bool boolean(const json& value) {
  if (!value.is_boolean()) expected("true or false", value);
  return value.get<bool>();
}

std::optional<anim::Loop> loop_mode(const json& value) {
  if (value.is_null()) return {};
  if (value.is_boolean()) return value == true ? anim::Loop::loop : anim::Loop::once;
  const std::string mode = value.is_string() ? ascii::lower(value.get<std::string>()) : "";
  if (mode == "once") return anim::Loop::once;
  if (mode == "loop") return anim::Loop::loop;
  if (mode == "pingpong") return anim::Loop::pingpong;
  expected("once, loop, pingpong, true, false or null", value);
}

const json& options_object(const json& value) {
  if (!value.is_object() && !value.is_null()) expected("an object of options", value);
  return value;
}

anim::PlayOptions play_options(const json& object) {
  anim::PlayOptions options;
  for (const auto& [key, value] : options_object(object).items()) {
    if (value.is_null()) continue;
    if (key == "slot")
      options.slot = name(value);
    else if (key == "weight")
      options.weight = real(value);
    else if (key == "loop")
      options.loop = loop_mode(value);
    else if (key == "speed")
      options.speed = number(value);
    else if (key == "restart")
      options.restart = boolean(value);
    else if (key == "time")
      options.time = time(value);
    else if (key == "offset")
      options.offset = value == "now" ? anim::now : anim::Offset(time(value));
    else if (key == "reverse")
      options.reverse = boolean(value);
    else if (key == "additive")
      options.additive = boolean(value);
    else
      throw ScriptError(fmt::format("unknown option '{}'", key));
  }
  return options;
}

anim::SeekOptions seek_options(const json& object) {
  anim::SeekOptions options;
  for (const auto& [key, value] : options_object(object).items()) {
    if (key != "fire") throw ScriptError(fmt::format("unknown option '{}'", key));
    options.fire = boolean(value);
  }
  return options;
}

/// A step's arguments. Those left out are null.
class Arguments {
 public:
  explicit Arguments(const json& step) : step_(step) {}
  const json& operator[](std::size_t index) const { return index + 1 < step_.size() ? step_[index + 1] : none_; }

 private:
  const json& step_;
  json none_;
};

/// For the calls that cannot be refused.
template <class Action>
Call always(Action action) {
  return [action](CallTarget& target) {
    action(target.player);
    return anim::Status{};
  };
}

Call parse_advance(const Arguments& arguments) {
  if (!arguments[1].is_null() && !arguments[1].is_number_unsigned()) expected("a count", arguments[1]);
  return [dt = time(arguments[0]),
          count = arguments[1].is_null() ? 1 : arguments[1].get<std::uint64_t>()](CallTarget& target) {
    anim::Status status;
    for (std::uint64_t done = 0; done < count && status; ++done) status = target.player.advance(dt);
    return status;
  };
}

struct CallSyntax {
  std::size_t max_arguments;
  Call (*parse)(const Arguments&);
};

const std::map<std::string_view, CallSyntax>& calls() {
  using anim::Player;
  static const std::map<std::string_view, CallSyntax> table = {
      {"play",
       {2,
        [](const Arguments& a) -> Call {
          return
              [clip = name(a[0]), options = play_options(a[1])](CallTarget& t) { return t.player.play(clip, options); };
        }}},
      {"blend",
       {4,
        [](const Arguments& a) -> Call {
          return [first = name(a[0]), second = name(a[1]), share = real(a[2]), options = play_options(a[3])](
                     CallTarget& t) { return t.player.blend(first, second, share, options); };
        }}},
      {"crossfade",
       {3,
        [](const Arguments& a) -> Call {
          return [clip = name(a[0]), length = time(a[1]), options = play_options(a[2])](CallTarget& t) {
            return t.player.crossfade(clip, length, options);
          };
        }}},
      {"queue",
       {1,
        [](const Arguments& a) -> Call {
          return [clip = name(a[0])](CallTarget& t) { return t.player.queue(clip); };
        }}},
      {"advance", {2, parse_advance}},
      {"seek",
       {2,
        [](const Arguments& a) -> Call {
          return [to = time(a[0]), options = seek_options(a[1])](CallTarget& t) { return t.player.seek(to, options); };
        }}},
      {"stop",
       {1,
        [](const Arguments& a) {
          if (a[0].is_null()) return always([](Player& player) { player.stop(); });
          return always([clip = name(a[0])](Player& player) { player.stop(clip); });
        }}},
      {"pause", {0, [](const Arguments&) { return always([](Player& player) { player.pause(); }); }}},
      {"resume", {0, [](const Arguments&) { return always([](Player& player) { player.resume(); }); }}},
      {"destroy", {0, [](const Arguments&) { return always([](Player& player) { player.destroy(); }); }}},
      {"loop",
       {1, [](const Arguments& a) { return always([mode = loop_mode(a[0])](Player& player) { player.loop(mode); }); }}},
      {"off",
       {1,
        [](const Arguments& a) -> Call {
          return [event = name(a[0])](CallTarget& t) {
            t.player.off(t.handlers[event.text()]);
            return anim::Status{};
          };
        }}},
      {"speed",
       {1,
        [](const Arguments& a) -> Call {
          return [rate = number(a[0])](CallTarget& t) { return t.player.speed(rate); };
        }}},
      {"weight",
       {2,
        [](const Arguments& a) -> Call {
          return [slot = name(a[0]), weight = real(a[1])](CallTarget& t) { return t.player.weight(slot, weight); };
        }}},
      {"save",
       {0,
        [](const Arguments&) -> Call {
          return [](CallTarget& t) {
            t.saved.resize(t.player.saved_size());
            return t.player.save(t.saved);
          };
        }}},
      {"restore",
       {0, [](const Arguments&) -> Call { return [](CallTarget& t) { return t.player.restore(t.saved); }; }}},
  };
  return table;
}

}  // namespace

Call parse_call(const json& step) {
  if (!step.is_array() || step.empty()) expected("a call such as [\"advance\", 16]", step);
  const auto syntax = calls().find(name(step[0]).text());
  if (syntax == calls().end()) throw ScriptError(fmt::format("unknown call {}", step[0].dump()));
  if (step.size() - 1 > syntax->second.max_arguments) {
    throw ScriptError(fmt::format("'{}' takes at most {} arguments", syntax->first, syntax->second.max_arguments));
  }
  return syntax->second.parse(Arguments(step));
}

}  // namespace animc
