#include "bake/outputs.hpp"

#include <algorithm>

namespace animc {
namespace {

bool plays(ProgramKind kind, const Track& track) {
  if (kind == ProgramKind::motion || track.motion) return kind == ProgramKind::motion && track.motion;
  return (track.readers & (kind == ProgramKind::rig ? Readers::with_rig : Readers::without_rig)) != Readers::none;
}

}  // namespace

bool has_program(const Clip& clip, ProgramKind kind) {
  return kind == ProgramKind::plain || std::ranges::any_of(clip.tracks, [kind](const Track& track) {
           return kind == ProgramKind::motion ? track.motion : track.readers != Readers::all || !track.sheet.empty();
         });
}

void Outputs::gather(std::span<const Clip* const> clips, ProgramKind kind) {
  tracks_.clear();
  implied_tracks_.clear();
  targets_.clear();
  values_.clear();
  clashing_sheet_ = nullptr;
  for (const Clip* clip : clips) {
    for (const Track& track : clip->tracks) {
      if (!plays(kind, track)) continue;
      add(track);
      if (kind == ProgramKind::rig && !track.sheet.empty()) add(implied_tracks_.emplace_back(sheet_track_of(track)));
    }
  }
  std::sort(targets_.begin(), targets_.end());
  targets_.erase(std::unique(targets_.begin(), targets_.end()), targets_.end());
  if (values_.size() < 2) return;
  std::ranges::stable_sort(values_, {}, &Value::full_name);
  const auto is_repeat = [this](const Value& a, const Value& b) {
    const bool a_is_sheet = a.track->type == TrackType::sheet, b_is_sheet = b.track->type == TrackType::sheet;
    if (a.full_name == b.full_name && a_is_sheet != b_is_sheet) clashing_sheet_ = a_is_sheet ? a.track : b.track;
    return a.full_name == b.full_name;
  };
  values_.erase(std::unique(values_.begin(), values_.end(), is_repeat), values_.end());
}

void Outputs::add(const Track& track) {
  tracks_.push_back(&track);
  if (!track.target.empty()) targets_.emplace_back(track.target);
  if (writes_value(track.type)) values_.push_back({full_value_name(track), &track});
}

std::uint32_t Outputs::of_target(std::string_view target) const {
  if (target.empty()) return 0;
  return 1 + static_cast<std::uint32_t>(std::lower_bound(targets_.begin(), targets_.end(), target) - targets_.begin());
}

std::uint32_t Outputs::value_index(std::string_view full_name) const {
  const auto is_before = [&](const Value& value) { return value.full_name < full_name; };
  return static_cast<std::uint32_t>(std::partition_point(values_.begin(), values_.end(), is_before) - values_.begin());
}

std::vector<const Clip*> played_clips(const ClipSet& set, const Clip& clip) {
  if (!clip.blend) return {&clip};
  std::vector<const Clip*> clips;
  clips.reserve(clip.blend->points.size());
  for (const BlendPoint& point : clip.blend->points) clips.push_back(&set.clips[index_by_name(set.clips, point.clip)]);
  return clips;
}

}  // namespace animc
