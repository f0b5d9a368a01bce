// Every row that a player keeps of an output between writes, by one pair of calls, for saving and reloading.
#pragma once

#include "mix/row.hpp"
#include "player/level.hpp"

namespace anim::detail {

enum class KeptAs : std::uint8_t { shown, held, frozen, blend_base, layer_numbers, layer_shares };

struct KeptRow {
  KeptAs kept_as;
  std::uint32_t level;  ///< For a layer's.
  Row row;
};

/// Visits those that have any channel, but for what the output shows.
void for_each_kept_row(PlayerState& state, std::uint32_t output, Function<void, const KeptRow&> visit);
/// Replaces one of them. A layer's shares come after its numbers. A shown row goes to the node.
void set_kept_row(PlayerState& state, std::uint32_t output, const KeptRow& kept);

/// Gives a value's row the label of this hash from the catalog, or takes its label away if there is none.
void set_label_by_hash(Row& row, const Catalog& catalog, std::uint64_t label);
inline std::uint64_t label_hash(const Row& row) {
  return row.has_label() ? symbol_hash(*row.label_blob, static_cast<std::uint32_t>(row.frame)) : 0;
}

}  // namespace anim::detail
