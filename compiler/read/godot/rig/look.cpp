#include "read/godot/rig/look.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "read/godot/channels.hpp"
#include "read/godot/fault.hpp"

namespace animc::godot {
namespace {

struct VectorProperty {
  std::string_view name;
  Value Look::*member;
  std::size_t width;
};

constexpr VectorProperty vectors[] = {{"position", &Look::position, 2},
                                      {"scale", &Look::scale, 2},
                                      {"offset", &Look::offset, 2},
                                      {"modulate", &Look::modulate, 4},
                                      {"self_modulate", &Look::self_modulate, 4}};

struct Switch {
  std::string_view name;
  bool Look::*member;
};

constexpr Switch switches[] = {{"visible", &Look::visible},
                               {"flip_h", &Look::flip_h},
                               {"flip_v", &Look::flip_v},
                               {"z_as_relative", &Look::z_as_relative},
                               {"show_behind_parent", &Look::show_behind_parent},
                               {"top_level", &Look::top_level}};

constexpr std::string_view sprite_properties[] = {"texture", "region_enabled", "region_rect",
                                                  "hframes", "vframes",        "centered"};
constexpr std::string_view other_properties[] = {
    "rotation", "rotation_degrees", "skew", "z_index", "frame", "frame_coords", "animation", "sprite_frames", "frames"};

void set_vector(Value& vector, std::size_t width, std::string_view property, const Node& value) {
  if (property.find(':') == std::string_view::npos) {
    vector = numbers_of(value, width).value_or(vector);
  } else if (const auto component = component_index(property)) {
    vector[*component] = numbers_of(value, 1).value_or(Value{vector[*component]})[0];
  }
}

void set_picture(Picture& picture, std::string_view property, const Setting& setting) {
  const Node& value = setting.value;
  if (property == "texture") picture.texture = reference_of(setting);
  if (property == "sprite_frames") picture.frames = reference_of(setting);
  if (property == "frames" && reference_of(setting).section) picture.frames = reference_of(setting);
  if (property == "animation" && value.is(Node::Kind::string)) picture.animation = value.text();
  if (property == "region_rect") picture.region = numbers_of(value, 4).value_or(picture.region);
  if (property == "region_enabled" && value.is(Node::Kind::boolean)) picture.has_region = value.as_boolean();
  if (property == "centered" && value.is(Node::Kind::boolean)) picture.is_centered = value.as_boolean();
}

}  // namespace

Reference reference_of(const Setting& setting) {
  try {
    const Section* section = setting.file ? setting.file->document.resource(setting.value) : nullptr;
    return section ? Reference{setting.file, section} : Reference{};
  } catch (const ReadFault&) {
    return {};
  }
}

std::optional<Value> numbers_of(const Node& value, std::size_t count) {
  constexpr double largest = 1e30;  // Sums of these still fit in float32.
  const std::span<const Node> items = count == 1 ? std::span(&value, 1) : value.items();
  const auto is_usable = [](const Node& item) {
    return item.is(Node::Kind::number) && std::abs(item.as_number()) <= largest;
  };
  if (items.size() != count || !std::ranges::all_of(items, is_usable)) return {};
  Value numbers{};
  std::ranges::transform(items, numbers.begin(), &Node::as_number);
  return numbers;
}

std::optional<std::size_t> component_index(std::string_view property) {
  if (property.size() < 2 || property[property.size() - 2] != ':') return {};
  const std::size_t letter = std::string_view("xyzwrgba").find(property.back());
  return letter == std::string_view::npos ? std::nullopt : std::optional(letter % 4);
}

bool Picture::depends_on(std::string_view property, NodeKind kind) {
  if (kind == NodeKind::animated_sprite) return property == "animation" || property == "centered";
  return kind == NodeKind::sprite && std::ranges::count(sprite_properties, property) > 0;
}

bool Look::depends_on(std::string_view property) {
  return std::ranges::count(vectors, property, &VectorProperty::name) +
             std::ranges::count(switches, property, &Switch::name) + std::ranges::count(sprite_properties, property) +
             std::ranges::count(other_properties, property) >
         0;
}

void Look::set(std::string_view property, const Setting& setting) {
  const Node& value = setting.value;
  const std::string_view whole = property.substr(0, property.find(':'));
  for (const VectorProperty& vector : vectors) {
    if (vector.name == whole) return set_vector(this->*vector.member, vector.width, property, value);
  }
  for (const Switch& each : switches) {
    if (each.name == property && value.is(Node::Kind::boolean)) this->*each.member = value.as_boolean();
  }
  if (whole == "frame_coords") {
    Value coords =
        frame_coords_.value_or(Value{std::fmod(frame_, picture.columns), std::floor(frame_ / picture.columns)});
    set_vector(coords, 2, property, value);
    frame_coords_ = coords;
  }
  if (const auto number = numbers_of(value, 1)) set_number(property, number->front());
  set_picture(picture, property, setting);
}

void Look::set_number(std::string_view property, double number) {
  const auto count = static_cast<int>(std::clamp(number, 1.0, last_frame));
  if (property == "rotation") rotation = number;
  if (property == "rotation_degrees") rotation = number * std::numbers::pi / 180;
  if (property == "skew") skew = number;
  if (property == "z_index") z_index = std::trunc(std::clamp(number, -last_frame, last_frame));
  if (property == "hframes") picture.columns = count;
  if (property == "vframes") picture.rows = count;
  if (property == "frame") {
    frame_ = std::trunc(number);
    frame_coords_.reset();
  }
}

Value Look::tint() const {
  return {std::clamp(modulate[0], 0.0, 1.0), std::clamp(modulate[1], 0.0, 1.0), std::clamp(modulate[2], 0.0, 1.0), 1};
}

double Look::frame() const {
  const double index =
      frame_coords_ ? std::trunc((*frame_coords_)[1]) * picture.columns + std::trunc((*frame_coords_)[0]) : frame_;
  return std::clamp(index, 0.0, last_frame) + 0.0;
}

}  // namespace animc::godot
