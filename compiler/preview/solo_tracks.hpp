#pragma once

#include <cstdint>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "anim/bank.hpp"
#include "clip/model.hpp"

namespace animc::preview {

/// What a switch or label reads as before its first key.
inline constexpr float unwritten = -1;

/// Asks the runtime for the value of one track.
class TrackSampler {
 public:
  TrackSampler(const Track& track, anim::Clip solo);

  const Track& track() const { return track_; }
  std::int64_t duration() const { return solo_.duration().count(); }

  /// The track's channels as a node gets them, but for colours, which are not yet rounded. A label is its index.
  KeyValue operator()(std::int64_t tick) const;

 private:
  const Track& track_;
  anim::Clip solo_;
  std::vector<anim::Channel> channels_;
  std::unordered_map<std::string_view, std::size_t> labels_;
};

/// Every track of a build, baked as a clip of its own. The runtime samples whole clips, so this is what keeps the
/// cost of a sample from growing with the tracks beside it.
class SoloTracks {
 public:
  /// The tracks are numbered in order, clip after clip. `clips` must outlive this. Throws a UsageError.
  explicit SoloTracks(const ClipSet& clips);

  std::size_t size() const { return tracks_.size(); }
  const Track& track(std::size_t index) const { return *tracks_[index]; }
  TrackSampler sampler(std::size_t index) const { return {track(index), bank_.clip_at(index)}; }

 private:
  std::vector<const Track*> tracks_;
  std::vector<std::byte> blob_;
  anim::Bank bank_;
};

/// In the order of a KeyValue's numbers.
std::vector<anim::Channel> channel_list(TrackType type);

}  // namespace animc::preview
