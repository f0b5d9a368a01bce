// The store stage: rows into nodes, the game's structs and values.
#include "mix/strip.hpp"
#include "mix/values.hpp"

namespace anim::detail {
namespace {

ANIM_NOINLINE void store_values(const Strip& strip, const Rows& pose) {
  for (std::uint32_t index = 0; index < strip.size; ++index) {
    const Output& output = strip.outputs[strip.first + index];
    if (output.value == 0) continue;
    ValueRecord& record = *strip.outputs.value(output);
    if (pose[index].has(node_channels)) strip.outcome.has_changed_sheet |= publish(strip.outputs, pose[index], record);
    if (output.marks.animated == 0 && !pose[index].has(is_covered)) clear_value(strip.outputs, record);
  }
}

}  // namespace

void store(const Row& row, const Binding& node) {
  if (!node) return;
  alignas(PendingWrite) std::byte memory[sizeof(PendingWrite)];
  PendingWrite* write = node.as() == nullptr ? &start_write(memory, row.channels & node_channels, node) : nullptr;
  store(row, write != nullptr ? write->node : *node.as());
  if (write != nullptr) node.access()->write({write, 1});
}

ANIM_FLATTEN void store_rows(const Strip& strip, const Rows& pose) {
  // Values come first, so that a part has its sheet before its frame.
  if (strip.outputs.has_values()) store_values(strip, pose);

  // Neighbouring structs of one type go to their NodeTraits in one call.
  alignas(PendingWrite) std::byte memory[Strip::max_size * sizeof(PendingWrite)];
  PendingWrite* const writes = reinterpret_cast<PendingWrite*>(memory);
  PendingWrite* end = writes;
  const NodeAccess* access = nullptr;
  Channels held = 0;
  const Row* next = pose.data();
  for_each_output(strip, [&](std::size_t /*index*/, Output& output) {
    const Row& row = *next++;
    const std::uint16_t channels = row.channels & node_channels;
    const Binding binding = output.node;
    output.marks.written = channels;
    held |= output.marks.held;
    if (channels == 0 || !binding) [[unlikely]]
      return;
    Node* node = static_cast<Node*>(binding.object());
    if (binding.access()->read != nullptr) {
      if (binding.access() != access && end != writes) [[unlikely]]
        access->write({writes, std::exchange(end, writes)});
      access = binding.access();
      node = &start_write(end++, channels, binding).node;
    }
    store(row, channels, *node);
  });
  if (end != writes) access->write({writes, end});
  strip.outcome.holds |= held != 0;
}

}  // namespace anim::detail
