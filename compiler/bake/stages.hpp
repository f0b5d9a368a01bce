// An ease too uneven for one curve of the table, such as circ, plays as a few stages that each have one. A segment
// with that ease gets a key at the start of every stage.
#pragma once

#include <functional>
#include <span>

#include "bake/cubic_fit.hpp"
#include "bake/lanes.hpp"
#include "clip/model.hpp"

namespace animc {

inline constexpr std::size_t floats_per_curve = schema::pieces_per_curve * 4;

struct Stage {
  double start;     ///< As a share of the segment.
  double progress;  ///< The ease's value there.
  std::uint16_t curve;
};

/// Appends 44 equal pieces for a part of a function, mapped so that `from` is 0 and `to` is 1. False if they do not
/// fit.
bool append_equal_pieces(const FitTarget& target, double start, double end, double from, double to,
                         std::vector<float>& coefficients);

/// Appends the stages' curves to the table. Gives none, and appends nothing, if a few stages are not enough.
std::vector<Stage> fit_stages(const FitTarget& target, std::vector<float>& coefficients);

/// One for each step. Where the ease jumps at once, a stage before those shows the key's own value for an instant.
std::vector<Stage> step_stages(const Ease& ease);

/// Whether a segment is long enough to give every stage a time of its own.
inline bool has_room_for(std::span<const Stage> stages, double length_ms, const TimeGrid& grid) {
  constexpr double least_ms = 20;  // In which a stage may move by a few ticks and still be on time.
  return !stages.empty() && length_ms >= least_ms && static_cast<std::size_t>(grid(length_ms)) >= 4 * stages.size();
}

/// Calls `visit(time, curve, progress at its start, progress at its end)` for each stage of a segment that has room.
template <class Visit>
void for_each_stage(std::span<const Stage> stages, double start_ms, double end_ms, const TimeGrid& grid, Visit visit) {
  std::int32_t earliest = grid(start_ms), latest = grid(end_ms) - static_cast<std::int32_t>(stages.size());
  for (std::size_t index = 0; index < stages.size(); ++index, ++latest) {
    const std::int32_t time = std::clamp(grid(start_ms + (end_ms - start_ms) * stages[index].start), earliest, latest);
    visit(time, stages[index].curve, stages[index].progress,
          index + 1 < stages.size() ? stages[index + 1].progress : 1);
    earliest = time + 1;
  }
}

}  // namespace animc
