// The properties that settle how a node is drawn, with Godot's defaults.
#pragma once

#include <array>
#include <compare>
#include <optional>
#include <string_view>

#include "read/godot/rig/scene.hpp"

namespace animc::godot {

/// x, y, width and height.
using Rect = std::array<double, 4>;

/// A `sub_resource`, `ext_resource` or `resource` section of a file. Both are null for none.
struct Reference {
  Import* file = nullptr;
  const Section* section = nullptr;

  auto operator<=>(const Reference&) const = default;  // NOLINT(modernize-use-nullptr)
};

/// None unless the value names a resource that its file has.
Reference reference_of(const Setting& setting);

/// The numbers of a Vector2, a Rect2 or a Color, or a lone number. Nothing if it is not `count` usable numbers.
std::optional<Value> numbers_of(const Node& value, std::size_t count);

/// What a sprite's sheet is made from.
struct Picture {
  Reference texture, frames;
  std::string_view animation = "default";
  Rect region{};
  bool has_region = false, is_centered = true;
  int columns = 1, rows = 1;

  /// Whether a track on this property changes the sheet of that kind of node.
  static bool depends_on(std::string_view property, NodeKind kind);
  std::partial_ordering operator<=>(const Picture&) const = default;  // NOLINT(modernize-use-nullptr)
};

struct Look {
  Value position{}, scale{1, 1}, offset{}, modulate{1, 1, 1, 1}, self_modulate{1, 1, 1, 1};
  double rotation = 0, skew = 0, z_index = 0;
  bool visible = true, flip_h = false, flip_v = false;
  bool z_as_relative = true, show_behind_parent = false, top_level = false;
  Picture picture;

  /// Whether `set` has a use for the property, so that its value is worth parsing.
  static bool depends_on(std::string_view property);
  /// `property` may go on with a component. A value of another type is a script's own, and changes nothing.
  void set(std::string_view property, const Setting& setting);
  double frame() const;
  /// `modulate` within 0..1, and opaque. A part's alpha stands for the fourth component, so that a track on
  /// `modulate:a` replaces just that.
  Value tint() const;

 private:
  void set_number(std::string_view property, double number);

  double frame_ = 0;
  std::optional<Value> frame_coords_;  // Set if they were written after `frame`.
};

/// 0 to 3 for a property that ends in a component, such as `position:y` or `modulate:a`.
std::optional<std::size_t> component_index(std::string_view property);

}  // namespace animc::godot
