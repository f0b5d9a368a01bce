// Some of what a sprite shows depends on several properties at once, as its sheet does on `texture` and `hframes`.
// This plays the tracks of those properties together, and gives what results as a series of steps.
#pragma once

#include <functional>
#include <span>
#include <string_view>
#include <vector>

#include "read/godot/rig/look.hpp"

namespace animc::godot {

/// A property takes a value.
struct Change {
  double time;
  std::string_view property;
  Setting setting;
};

/// A sheet, or else a frame or a colour.
struct Shown {
  std::string_view sheet;
  Value numbers{};

  bool operator==(const Shown&) const = default;
};

struct Step {
  double time;
  Shown shown;

  bool operator==(const Step&) const = default;
};

struct Steps {
  std::vector<Step> list;
  /// False if the first pass of a loop starts otherwise than one track can say. The later passes are then right.
  bool is_exact = true;
};

/// Adds a change for each key of a value track. Whatever its update mode, nothing changes between keys.
void add_key_changes(Import& file, const Track& track, const Animation& animation, std::vector<Change>& changes);

/// Adds a change for each piece of a curve that moves in steps.
void add_curve_changes(Import& file, std::string_view property, const Curve& curve, std::vector<Change>& changes);

using Show = std::function<Shown(const Look&)>;

/// What `show` makes of a look at each time, from `since` on, at which it changes. The changes are in order of time.
Steps steps_of(std::span<const Change> changes, double since, const Look& rest, bool loops, const Show& show);

}  // namespace animc::godot
