// What a player keeps for each of its outputs: the own node, the named targets and the values. Nothing here is API.
#pragma once

#include <array>
#include <cstdint>

#include "anim/binding.hpp"
#include "anim/data.hpp"

namespace anim::detail {

/// Sets of an output's channels that outlast a write. `end_fade` clears `frozen` and `pinned`, and each write works the
/// others out afresh.
struct Marks {
  /// The last write stored these.
  std::uint16_t written = 0;
  /// On a rig, the own slots have written these, so they go back to rest when nothing animates them.
  std::uint16_t off_rest = 0;
  /// Additive slots or layers lie on top of these, and `Memory::held` has what is below.
  std::uint16_t held = 0;
  /// The own slots' fade starts these from `Memory::frozen`.
  std::uint16_t frozen = 0;
  /// That fade ends on `Memory::held` for these, unless a new slot animates them.
  std::uint16_t pinned = 0;
  /// Of a value, the own slots gave these when they last gave a pose. They last while those slots are idle.
  std::uint16_t animated = 0;
};

/// What every write reads of an output.
struct Output {
  Binding node;
  Marks marks;
  std::uint16_t value = 0;      ///< 1 + the index of its ValueRecord, or 0 for a node.
  bool has_other_name = false;  ///< It is a part that clips do not write by the part's own name.
  bool is_leaving = false;      ///< Only while outputs are being removed.
};

/// An output's channels, as compact as a Node keeps them. Marks say which of them count.
struct Kept {
  /// x, y, scale_x, scale_y, angle and alpha. A value has only an x, and keeps its label's blob in the last two.
  std::array<float, 6> numbers{};
  Color color;
  std::int32_t frame : 31 = 0;
  std::uint32_t visible : 1 = 0;
};

/// What only fades, additive slots and layers read of an output.
struct Memory {
  Kept held, frozen;
  float frozen_modulo = 0;  ///< Of a node's angle or a value's number, when it was frozen.
};

/// What a blend's point gives for a channel that it lacks: the value from before the blend began.
struct BlendBase {
  Kept kept;
  std::uint16_t channels = 0;
  std::uint16_t used = 0;  ///< Those that a blend has animated in the present write.
};

/// A layer's frozen part in one output. Each continuous channel is share * below + number.
struct FrozenLayer {
  std::array<float, 10> numbers{}, shares{};
  const schema::Blob* label_blob = nullptr;
  std::int32_t frame = 0;
  float modulo = 0;
  std::uint16_t channels = 0;
  bool visible = false;
};

/// The property of a rig's part that a value stands for.
enum class Property : std::uint8_t {
  none,
  offset_x,
  offset_y,
  skew,
  z_index,
  flip_h,
  flip_v,
  self_red,
  self_green,
  self_blue,
  self_opacity,
  sheet,
};

/// A value, bool or enum track's names, and what the last write gave it.
struct ValueRecord {
  /// Where the three names are symbols. Null after `stop()`, when only an attribute's number is left.
  const schema::Blob* blob = nullptr;
  const schema::Blob* label_blob = nullptr;
  std::uint32_t name = 0, attribute = 0, target = 0;
  std::uint32_t label = 0;
  std::uint32_t rest = 0;  ///< 1 + the index of its rest value in the rig's blob, or 0.
  /// After `wrote_attribute` it stays when the value goes, as the node's attribute does.
  float number = 0;
  std::uint16_t output = 0;
  std::uint16_t part = 0;  ///< For a property, the index of its part.
  std::uint8_t kind = 0;   ///< A Value::Kind.
  Property property = Property::none;
  bool wrote_attribute = false;
  bool is_wanted = false;  ///< Only while unused values are cleared out: some clip needs it.
};

}  // namespace anim::detail
