// Random tracks, played by the runtime, against Godot's rules.
#include <fmt/ranges.h>

#include <random>

#include "compiler/import/godot_oracle.hpp"
#include "compiler/import/imported.hpp"
#include "support/catch.hpp"

namespace import_test {
namespace {

constexpr int tracks_per_case = TRACKS_PER_CASE;

struct ValueType {
  std::string property;
  std::string constructor;            ///< Empty for a scalar.
  std::vector<std::string> channels;  ///< One for each component.
  double low = -8, high = 8;
  bool is_integer = false;
  double scale = 1;
  bool is_clamped = false;
};

std::vector<ValueType> value_types() {
  return {
      {"energy", "", {"energy"}},
      {"rotation", "", {"angle"}},
      {"rotation_degrees", "", {"angle"}, -200, 200, false, std::numbers::pi / 180},
      {"position:y", "", {"y"}},
      {"modulate:a", "", {"alpha"}, -0.5, 1.5, false, 1, true},
      {"z_index", "", {"z_index"}, -8, 8, true},
      {"frame", "", {"frame"}, 0, 12, true},
      {"visible", "", {"visible"}, 0, 1, true},
      {"scale", "Vector2", {"scale_x", "scale_y"}},
      {"position", "Vector2i", {"x", "y"}, -8, 8, true},
      {"offset", "Vector2", {"offset:x", "offset:y"}},
      {"color", "Color", {"red", "green", "blue", "opacity"}, 0, 1, false, 255, true},
      {"modulate", "Color", {"red", "green", "blue", "opacity"}, -0.5, 2, false, 255, true},
  };
}

class Dice {
 public:
  int between(int low, int high) { return low + static_cast<int>(engine_() % static_cast<unsigned>(high - low + 1)); }
  /// With three decimals.
  double real(double low, double high) {
    return between(static_cast<int>(low * 1000), static_cast<int>(high * 1000)) / 1000.0;
  }

  /// Often at the ends, and at times outside them.
  std::vector<double> times(double length) {
    std::vector<double> times;
    const int steps = static_cast<int>(std::lround(length * 50));
    for (int count = between(1, 4); count > 0; --count) times.push_back(between(1, steps - 1) / 50.0);
    if (between(0, 2) == 0) times.push_back(0);
    if (between(0, 2) == 0) times.push_back(length);
    if (between(0, 5) == 0) times.push_back(length + 0.25);
    if (between(0, 9) == 0) times.push_back(-0.125);
    std::ranges::sort(times);
    times.erase(std::unique(times.begin(), times.end()), times.end());
    return times;
  }

  double transition() {
    constexpr double choices[] = {1, 1, 1, 0, 2, 0.5, -2, -0.5, 3.48, 0.233, -1.46, -1};
    return choices[between(0, 11)];
  }

 private:
  std::mt19937 engine_{20270102};
};

std::string value_text(const ValueType& type, const std::vector<Oracle>& components, std::size_t key) {
  std::vector<std::string> numbers;
  for (const Oracle& component : components) {
    const double value = component.keys[key].value;
    if (component.is_boolean) return value > 0 ? "true" : "false";
    numbers.push_back(fmt::format("{:.{}f}", value, type.is_integer ? 0 : 3));
  }
  return type.constructor.empty() ? numbers[0] : fmt::format("{}({})", type.constructor, fmt::join(numbers, ", "));
}

/// Fills `components` with keys, and gives the same as Godot writes it.
TrackText random_track(Dice& dice, const ValueType& type, std::vector<Oracle>& components) {
  const Oracle& first = components.front();
  TrackText track{.interp = first.interp, .update = first.update, .loop_wrap = first.loop_wrap};
  if (first.is_bezier) track.type = "bezier";
  for (const double time : dice.times(first.length)) {
    const double transition = dice.transition();
    for (Oracle& component : components) {
      const double value = dice.real(type.low, type.high), reach = (type.high - type.low) / 4;
      component.keys.push_back(
          {time,
           type.is_integer ? std::round(value) + 0.0 : value,
           transition,
           type.is_integer,
           {-dice.real(0.01, 0.4), dice.real(-reach, reach), dice.real(0.01, 0.4), dice.real(-reach, reach)}});
    }
    const OracleKey& key = first.keys.back();
    track.times += fmt::format("{}, ", time);
    track.transitions += fmt::format("{}, ", transition);
    track.values += first.is_bezier ? fmt::format("{}, {}, ", key.value, fmt::join(key.handles, ", "))
                                    : value_text(type, components, first.keys.size() - 1) + ", ";
  }
  return track;
}

/// Whether the oracle gives `got`, or passes it, within `slack` of `time`.
bool agrees(const Oracle& oracle, const ValueType& type, double time, double slack, std::optional<double> got) {
  if (!got) return !oracle.at(std::max(0.0, time - slack));
  const auto shown = [&](double value) {
    if (type.property == "frame") return std::max(0.0, value);
    return type.is_clamped ? std::clamp(value, 0.0, 1.0) : value;
  };
  double below = HUGE_VAL, above = -HUGE_VAL;
  for (const double when : {time - slack, time, time + slack}) {
    const std::optional<double> want = oracle.at(std::clamp(when, 0.0, oracle.duration()));
    if (!want) continue;
    double error = shown(*want) - shown(*got / type.scale);
    if (oracle.is_reduced() && !type.is_clamped) error = std::remainder(error, turn);
    below = std::min(below, error);
    above = std::max(above, error);
  }
  const bool is_in_turn = !oracle.is_reduced() || (*got >= 0 && *got / type.scale < turn + 1e-5);
  const double miss = std::max(below, -above), float_rounding = 5e-7 * (type.high - type.low);
  return is_in_turn && (miss <= float_rounding || miss <= float_rounding + oracle.tolerance_at(time));
}

void compare(Dice& dice, const Imported& scene, const std::string& channel, const Oracle& oracle,
             const ValueType& type) {
  const auto check = [&](double time, double slack) {
    const std::optional<double> got = scene.number("s/a", time * 1000, channel);
    if (agrees(oracle, type, time, slack, got)) return;
    FAIL(fmt::format("{} at {} s is {}, and in Godot {}", channel, time, got.value_or(NAN),
                     oracle.at(time).value_or(NAN) * type.scale));
  };
  for (int sample = 0; sample < 40; ++sample) {
    check((dice.between(0, 99'999) + 0.5) / 100'000 * oracle.duration(), 1e-6 * oracle.duration());
  }
  // A jump at a key shows at that very instant, on the way back too.
  const bool only_steps = !oracle.is_bezier && (oracle.update == 1 || oracle.interp == 0);
  for (const OracleKey& key : oracle.keys) {
    if (!only_steps || key.time < 0 || key.time > oracle.length) continue;
    if (key.time < oracle.duration() || oracle.loop_mode == 0) check(key.time, 0);
    if (oracle.loop_mode == 2 && key.time > 0) check(oracle.duration() - key.time, 0);
  }
}

void check_tracks(Dice& dice, const ValueType& type, Oracle settings) {
  settings.length = dice.between(20, 100) / 50.0;
  settings.is_boolean = type.property == "visible";
  settings.is_scalar = type.constructor.empty();
  AnimationText animation{.length = settings.length, .loop_mode = settings.loop_mode};
  std::vector<std::vector<Oracle>> tracks(tracks_per_case, std::vector<Oracle>(type.channels.size(), settings));
  for (std::size_t index = 0; index < tracks.size(); ++index) {
    animation.tracks.push_back(random_track(dice, type, tracks[index]));
    animation.tracks.back().path = fmt::format("N{}:{}", index, type.property);
  }
  const std::string text = scene_text({animation});
  INFO(text);
  const Imported scene("s.tscn", text);
  for (const std::string& code : scene.codes()) {
    INFO(scene.messages());
    REQUIRE((code == "godot-clamped" && type.low < 0));
  }
  REQUIRE(scene.duration("s/a") == Approx(settings.duration() * 1000));
  for (std::size_t index = 0; index < tracks.size(); ++index) {
    for (std::size_t c = 0; c < type.channels.size(); ++c) {
      compare(dice, scene, fmt::format("N{}.{}", index, type.channels[c]), tracks[index][c], type);
    }
  }
}

TEST_CASE("value tracks play as in Godot, for every type, interpolation, update, loop mode and loop_wrap") {
  Dice dice;
  for (const ValueType& type : value_types()) {
    for (int modes = 0; modes < 5 * 3 * 3 * 2; ++modes) {
      check_tracks(
          dice, type,
          {.loop_mode = modes % 3, .interp = modes / 3 % 5, .update = modes / 15 % 3, .loop_wrap = modes < 45});
    }
  }
}

TEST_CASE("Bezier tracks play as in Godot, also where their handles cross") {
  Dice dice;
  for (const ValueType& type : value_types()) {
    if (!type.constructor.empty() || type.is_integer) continue;
    for (int round = 0; round < 12; ++round) check_tracks(dice, type, {.loop_mode = round % 3, .is_bezier = true});
  }
}

}  // namespace
}  // namespace import_test
