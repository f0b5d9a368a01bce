// The store stage: rows into nodes, the game's structs and values.
#include "mix/strip.hpp"
#include "mix/values.hpp"

namespace anim::detail {
namespace {

/// Hands neighbouring structs of one type to their NodeTraits in one call.
class StructWrites {
 public:
  void add(const Row& row, const Binding& binding) {
    if (binding.access() != access_) flush();
    access_ = binding.access();
    PendingWrite& write = *::new (&writes()[count_++]) PendingWrite{{}, row.channels & node_channels, binding.object()};
    if (access_->is_read_first) access_->read(binding.object(), write.node);
    store(row, write.node);
  }

  void flush() {
    if (count_ != 0) access_->write({writes(), std::exchange(count_, 0)});
  }

 private:
  PendingWrite* writes() { return reinterpret_cast<PendingWrite*>(memory_); }

  const NodeAccess* access_ = nullptr;
  std::size_t count_ = 0;
  alignas(PendingWrite) std::byte memory_[Strip::max_size * sizeof(PendingWrite)];
};

void store_value(const Strip& strip, const Row& row, const Marks& marks, ValueRecord& record) {
  if (row.has(node_channels)) strip.outcome.has_changed_sheet |= publish(strip.outputs, row, record);
  if (marks.animated == 0 && !row.has(is_covered)) clear_value(strip.outputs, record);
}

}  // namespace

void store(const Row& row, const Binding& node) {
  if (!node) return;
  if (Node* in_place = node.as()) return store(row, *in_place);
  StructWrites structs;
  structs.add(row, node);
  structs.flush();
}

void store_rows(const Strip& strip, const Rows& pose) {
  StructWrites structs;
  // Backwards, so that a part has its sheet before its frame.
  for (std::uint32_t index = strip.size; index-- > 0;) {
    const Row& row = pose[index];
    Output& output = strip.outputs[strip.first + index];
    output.marks.written = static_cast<std::uint16_t>(row.channels & node_channels);
    if (output.value != 0) [[unlikely]] {
      store_value(strip, row, output.marks, *strip.outputs.value(output));
    } else if (row.channels != 0 && output.node) {
      Node* in_place = output.node.as();
      in_place != nullptr ? store(row, *in_place) : structs.add(row, output.node);
    }
  }
  structs.flush();
}

}  // namespace anim::detail
