// Works out the room that clips take.
#include <array>

#include "blob/access.hpp"

namespace anim {

using namespace detail;

namespace {

void add_points_and_windows(Clip clip, Capacity& capacity) {
  capacity.points = std::max(capacity.points, static_cast<std::uint32_t>(clip.point_count()));
  capacity.windows = std::max(capacity.windows, details_of(clip).open_windows());
}

/// Visits each clip and those that follow it by `next`, some of them more than once.
template <class Visit>
void for_each_reachable(std::span<const Clip> clips, Visit visit) {
  for (Clip clip : clips) {
    // A chain that goes round meets the clip that was noted after 1, 2, 4... steps.
    Clip noted;
    for (std::size_t step = 1; clip && clip != noted; ++step) {
      visit(clip);
      if ((step & (step - 1)) == 0) noted = clip;
      clip = clip.next().empty() ? Clip{} : ClipAccess::bank(clip).clip(clip.next());
    }
  }
}

/// Counts the different names in one of the clips' lists. With no memory to sort in, each pass gathers the lowest
/// hashes that are not yet counted.
std::uint32_t count_names(std::span<const Clip> clips, std::size_t (Clip::*count)() const,
                          Name (Clip::*name_at)(std::size_t) const) {
  std::array<std::uint64_t, 1024> lowest;
  std::uint32_t total = 0;
  for (std::uint64_t counted = 0;; counted = lowest.back()) {
    std::uint64_t* end = lowest.data();
    for_each_reachable(clips, [&](Clip clip) {
      for (std::size_t index = 0; index < (clip.*count)(); ++index) {
        const std::uint64_t hash = (clip.*name_at)(index).hash();
        std::uint64_t* place = std::lower_bound(lowest.data(), end, hash);
        if (hash <= counted || place == lowest.data() + lowest.size() || (place != end && *place == hash)) continue;
        if (end != lowest.data() + lowest.size()) ++end;
        std::move_backward(place, end - 1, end);
        *place = hash;
      }
    });
    total += static_cast<std::uint32_t>(end - lowest.data());
    if (end != lowest.data() + lowest.size()) return total;
  }
}

}  // namespace

Capacity BankView::needs() const {
  Capacity capacity{.targets = static_cast<std::uint32_t>(target_count()),
                    .values = static_cast<std::uint32_t>(value_count()),
                    .parameters = static_cast<std::uint32_t>(parameter_count())};
  if (blob_ == nullptr || (blob_->spans() == nullptr && blob_->blends() == nullptr)) return capacity;
  for (std::size_t index = 0; index < clip_count(); ++index) add_points_and_windows(clip_at(index), capacity);
  return capacity;
}

Capacity needs(std::span<const Clip> clips) {
  Capacity capacity{.targets = count_names(clips, &Clip::target_count, &Clip::target_at),
                    .values = count_names(clips, &Clip::value_count, &Clip::value_at),
                    .parameters = count_names(clips, &Clip::parameter_count, &Clip::parameter_at)};
  for_each_reachable(clips, [&capacity](Clip clip) { add_points_and_windows(clip, capacity); });
  return capacity;
}

}  // namespace anim
