// Which clips a warning or a note is about. A fault has only a place, so it goes to what starts last before that place.
#pragma once

#include <cstdint>
#include <map>
#include <span>
#include <utility>
#include <vector>

#include "clip/model.hpp"
#include "report/source.hpp"

namespace animc::preview {

class FaultOwners {
 public:
  FaultOwners(const ClipSet& set, std::span<const Source> sources);

  /// Indices into the set's clips. Several share a track by `extends` or by a constant. It is empty for a fault about a
  /// mask, a sheet, a rig or a file as a whole.
  std::span<const std::size_t> clips_at(Place place) const;

 private:
  std::vector<std::size_t>& start_at(Place place) { return starts_[{place.file, place.offset}]; }

  std::map<std::pair<std::uint32_t, std::uint32_t>, std::vector<std::size_t>> starts_;
};

}  // namespace animc::preview
