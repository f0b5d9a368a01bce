// The pure functions on the caller's poses, which are the same arithmetic as on rows.
#include "anim/pose.hpp"

#include "mix/mean.hpp"

namespace anim {
namespace {

detail::Row row_of(const Pose& pose) {
  using detail::Float4;
  const float* numbers = pose.numbers.data();
  detail::Row row = detail::empty_row();
  row.set(pose.channels & continuous_channels,
          {Float4::load_unaligned(numbers), Float4::load_unaligned(numbers + 4), detail::load_pair(numbers + 8)});
  for (const Channel channel : {Channel::frame, Channel::visible}) {
    if (pose.has(channel)) row.set(channel, pose[channel]);
  }
  return row;
}

}  // namespace

Pose mix(std::span<const WeightedPose> poses) {
  detail::Row mean = detail::empty_row();
  detail::Totals totals = detail::totals_of(mean, 0, 0);
  for (std::size_t index = 0; index < poses.size(); ++index) {
    if (!(poses[index].weight > 0)) continue;
    detail::Row row = row_of(*poses[index].pose);
    row.frame = static_cast<std::int32_t>(index);  // The frame is not to be rounded yet, so this only says whose it is.
    add_to_mean(mean, totals, row, std::max(poses[index].weight, detail::least_weight));
  }
  Pose result;
  for (std::size_t at = 0; at < mean.numbers.size(); ++at)
    detail::finite(mean.numbers[at]).store_unaligned(&result.numbers[4 * at]);
  result.channels = mean.channels;
  if (result.has(Channel::visible)) result.set(Channel::visible, mean.visible ? 1 : 0);
  if (!result.has(Channel::frame)) return result;
  const Pose& heaviest = *poses[static_cast<std::size_t>(mean.frame)].pose;
  result.set(Channel::frame, heaviest[Channel::frame]);
  result.label = heaviest.label;
  result.label_size = heaviest.label_size;
  return result;
}

void apply(const Pose& pose, Node& node) { store(row_of(pose), node); }

Node Binding::read() const {
  if (const Node* in_place = as()) return *in_place;
  Node node;
  if (object_ != nullptr) access_->read(object_, node);
  return node;
}

}  // namespace anim
