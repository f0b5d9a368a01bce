#include "run/arguments.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <limits>
#include <nlohmann/json.hpp>

#include "report/ascii.hpp"
#include "run/script_player.hpp"

namespace animc::arguments {
namespace {

using nlohmann::json;

bool boolean(const json& value) {
  if (!value.is_boolean()) expected("true or false", value);
  return value.get<bool>();
}

std::int32_t whole(const json& value, std::int32_t largest) {
  if (!value.is_number_unsigned() || value > largest)
    expected(fmt::format("a whole number from 0 to {}", largest), value);
  return value.get<std::int32_t>();
}

anim::Color color(const json& value) {
  if (!value.is_array() || value.size() < 3 || value.size() > 4) expected("[r, g, b, a]", value);
  const auto byte = [&value](std::size_t index) {
    return static_cast<std::uint8_t>(index < value.size() ? whole(value[index], 255) : 255);
  };
  return {byte(0), byte(1), byte(2), byte(3)};
}

const json& fields(const json& value) {
  if (!value.is_object() && !value.is_null()) expected("an object", value);
  return value;
}

[[noreturn]] void unknown(std::string_view what, std::string_view key) {
  throw ScriptError(fmt::format("unknown {} '{}'", what, key));
}

/// The fields that a node and a placement both have. False for any other.
template <class Placed>
bool set_placed_field(Placed& to, std::string_view key, const json& value) {
  if (key == "x")
    to.x = real(value);
  else if (key == "y")
    to.y = real(value);
  else if (key == "scale_x")
    to.scale_x = real(value);
  else if (key == "scale_y")
    to.scale_y = real(value);
  else if (key == "angle")
    to.angle = real(value);
  else if (key == "color")
    to.color = color(value);
  else
    return false;
  return true;
}

void set_node_fields(anim::Node& node, const json& object) {
  for (const auto& [key, value] : fields(object).items()) {
    if (key == "alpha")
      node.alpha = real(value);
    else if (key == "frame")
      node.frame = whole(value, std::numeric_limits<std::int32_t>::max());
    else if (key == "visible")
      node.visible = boolean(value);
    else if (key != "sheet" && !set_placed_field(node, key, value))
      unknown("field", key);
  }
}

}  // namespace

void expected(std::string_view what, const json& found) {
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

std::optional<anim::Loop> loop_mode(const json& value) {
  if (value.is_null()) return {};
  if (value.is_boolean()) return value == true ? anim::Loop::loop : anim::Loop::once;
  const std::string mode = value.is_string() ? ascii::lower(value.get<std::string>()) : "";
  if (mode == "once") return anim::Loop::once;
  if (mode == "loop") return anim::Loop::loop;
  if (mode == "pingpong") return anim::Loop::pingpong;
  expected("once, loop, pingpong, true, false or null", value);
}

anim::PlayOptions play_options(const json& object) {
  anim::PlayOptions options;
  for (const auto& [key, value] : fields(object).items()) {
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
    else if (key == "hold")
      options.hold = boolean(value);
    else if (key == "out")
      options.out = time(value);
    else if (key == "fade")
      options.fade = time(value);
    else
      unknown("option", key);
  }
  return options;
}

anim::SeekOptions seek_options(const json& object) {
  anim::SeekOptions options;
  for (const auto& [key, value] : fields(object).items()) {
    if (key != "fire") unknown("option", key);
    options.fire = boolean(value);
  }
  return options;
}

NodeFields node_fields(const json& object) {
  anim::Node tried;
  set_node_fields(tried, object);
  NodeFields result{[&object](anim::Node& node) { set_node_fields(node, object); }};
  if (object.contains("sheet")) result.sheet = object["sheet"].is_null() ? anim::Name{} : name(object["sheet"]);
  return result;
}

anim::Placement placed(anim::Placement placement, const json& object) {
  for (const auto& [key, value] : fields(object).items()) {
    if (!set_placed_field(placement, key, value)) unknown("field", key);
  }
  return placement;
}

}  // namespace animc::arguments
