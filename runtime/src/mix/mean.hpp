// The weighted mean of rows. It is a running one, so a channel that only one row has keeps that row's bits.
#pragma once

#include "mix/row.hpp"

namespace anim::detail {

/// The weights that have gone into one row of a mean.
struct Totals {
  Numbers weights;
  float frame, visible;  ///< The heaviest so far.
  float anchor;          ///< The first row's angle or number, which later ones turn towards.
};

/// For a mean whose channels all have the same weights so far.
Totals totals_of(const Row& mean, float total, float heaviest);

/// Mixes a row in. Frames and switches come from the heaviest row, and the earlier on a tie.
void add_to_mean(Row& mean, Totals& totals, const Row& row, float weight);

}  // namespace anim::detail
