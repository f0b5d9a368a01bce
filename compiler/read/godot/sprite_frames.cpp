#include "read/godot/sprite_frames.hpp"

#include <algorithm>

#include "read/godot/animation.hpp"
#include "read/godot/fault.hpp"
#include "read/unroll/flipbook.hpp"

namespace animc::godot {

std::vector<Member> sprite_frames_fields(Import& import, const Node& animation) {
  constexpr double default_speed = 5, shortest_frame = 0.01;
  const std::uint32_t offset = animation.offset();
  const Node speed_entry = entry(animation, "speed");
  const double speed = to_number(speed_entry, "speed", default_speed);
  if (speed < 0) throw_invalid(speed_entry.offset(), "'speed' must not be negative");
  const auto loop = static_cast<LoopMode>(to_choice(entry(animation, "loop"), "loop", 2, 1));

  std::vector<double> lengths;
  for (const Node& frame : to_list(entry(animation, "frames"), "frames")) {
    lengths.push_back(std::max(shortest_frame, to_number(entry(frame, "duration"), "duration", 1)));
  }
  import.budget.spend_keys(lengths.size());
  if (lengths.empty()) {
    return {field("duration", Node::number(1000, offset)), field("loop", Node::boolean(loop != LoopMode::none, offset)),
            field("tracks", import.tree.array(std::span<const Node>(), offset))};
  }
  if (speed == 0) {  // The first frame stays, and the animation never ends.
    const double second = 1000;
    return flipbook_fields({.lengths = std::span(&second, 1)}, offset, import.tree, import.budget);
  }
  const Flipbook book{.lengths = lengths,
                      .beats_per_second = speed,
                      .ping_pong = loop == LoopMode::ping_pong,
                      .passes = loop == LoopMode::none ? 1U : 0U};
  return flipbook_fields(book, offset, import.tree, import.budget);
}

}  // namespace animc::godot
