#include "preview/solo_tracks.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "bake/bake.hpp"
#include "clip/track_types.hpp"
#include "clip/vocabulary.hpp"
#include "pipeline/files.hpp"

namespace animc::preview {

std::vector<anim::Channel> channel_list(TrackType type) {
  std::vector<anim::Channel> channels;
  for (std::uint8_t index = 0; index < anim::channel_count; ++index) {
    if ((channels_of(type) & anim::bits(anim::Channel{index})) != 0) channels.push_back(anim::Channel{index});
  }
  return channels;
}

TrackSampler::TrackSampler(const Track& track, anim::Clip solo)
    : track_(track), solo_(solo), channels_(channel_list(track.type)) {
  for (std::size_t index = 0; index < track.labels.size(); ++index) labels_.emplace(track.labels[index], index);
}

KeyValue TrackSampler::operator()(std::int64_t tick) const {
  anim::Pose node, value;
  solo_.sample(anim::Ticks{tick}, {&node, 1}, {&value, 1});
  const anim::Pose& pose = solo_.value_count() > 0 ? value : node;
  if (pose.channels == 0) return {unwritten};
  if (track_.type == TrackType::label) return {static_cast<float>(labels_.at(pose.value().label))};
  if (track_.type == TrackType::alpha || track_.type == TrackType::sprite) {
    anim::Node applied;
    anim::apply(pose, applied);
    return {track_.type == TrackType::alpha ? applied.alpha : static_cast<float>(applied.frame)};
  }
  KeyValue numbers{};
  for (std::size_t index = 0; index < channels_.size(); ++index) {
    const float number = pose[channels_[index]];
    numbers[index] = track_.type == TrackType::color ? std::clamp(number, 0.0F, 255.0F) : number;
  }
  return numbers;
}

SoloTracks::SoloTracks(const ClipSet& clips) {
  ClipSet solos;
  for (const Clip& clip : clips.clips) {
    for (const Track& track : clip.tracks) {
      Clip& solo = solos.clips.emplace_back();
      solo.name = fmt::format("{:010}", tracks_.size());  // A blob's clips are in order of name.
      solo.duration = clip.duration;
      solo.tracks.emplace_back(track).target.clear();
      tracks_.push_back(&track);
    }
  }
  if (tracks_.empty()) return;

  Baked baked = bake(solos);
  if (!baked.faults.empty()) throw UsageError("cannot preview these clips: " + baked.faults.front().message);
  blob_ = std::move(baked.blob);
  auto opened = anim::Bank::view(blob_);
  if (!opened) throw UsageError(fmt::format("cannot preview these clips: {}", opened.error().message()));
  bank_ = *std::move(opened);
}

}  // namespace animc::preview
