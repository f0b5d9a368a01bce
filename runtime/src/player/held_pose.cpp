#include "player/held_pose.hpp"

#include "sample/node_channels.hpp"

namespace anim::detail {
namespace {

Quads quads_of(const HeldChannels& held) {
  return {Quad::load_unaligned(held.numbers.data()), widen_bytes(std::bit_cast<std::uint32_t>(held.color)),
          load_pair(&held.numbers[4])};
}

}  // namespace

ANIM_NOINLINE ANIM_FLATTEN void hold(const Pose& pose, Channels which, HeldChannels& held) {
  const Quads before = quads_of(held);
  const auto kept = [&](unsigned first) {
    return xsimd::select(lanes_in(which, first), finite(quad_at(pose.numbers, first)), before[first / 4]);
  };
  kept(0).store_unaligned(held.numbers.data());
  held.color = clamp_to_color(kept(4));
  store_pair(kept(8), held.numbers[4], held.numbers[5]);
}

ANIM_NOINLINE ANIM_FLATTEN void recall(const HeldChannels& held, Channels which, Pose& pose) {
  const Quads numbers = quads_of(held);
  for_each_quad([&](unsigned first) {
    set_quad(pose.numbers, first,
             xsimd::select(lanes_in(which, first), numbers[first / 4], quad_at(pose.numbers, first)));
  });
  pose.channels |= which & continuous_channels;
}

Pose Subject::present() const {
  Pose pose;
  if (value == nullptr) {
    const Node now = node.read();
    recall({{now.x, now.y, now.scale_x, now.scale_y, now.angle, now.alpha}, now.color}, continuous_channels, pose);
    pose.set(Channel::frame, static_cast<float>(now.frame));
    pose.set(Channel::visible, now.visible ? 1 : 0);
    return pose;
  }
  const Value& now = value->value;
  pose.set(now.kind == Value::Kind::boolean ? Channel::visible : Channel::x, now.number);
  if (now.kind == Value::Kind::label) pose.set(Channel::frame, 0);
  pose.label = now.label.data();
  pose.label_size = static_cast<std::uint32_t>(now.label.size());
  return pose;
}

void Subject::hold_fade_start(const Pose& pose, Channels which) const {
  hold(pose, which, memory.fade_from);
  if ((which & bits(Channel::visible)) != 0) memory.fade_from_visible = pose[Channel::visible] > 0 ? 1 : 0;
  if ((which & bits(Channel::frame)) != 0) {
    memory.fade_from_frame = value == nullptr ? to_frame(pose[Channel::frame], 0) : 0;
    if (value != nullptr) value->fade_from_label = {pose.label, pose.label_size};
  }
  memory.fade_from_channels |= static_cast<std::uint16_t>(which);
}

void Subject::recall_fade_start(Channels which, Pose& pose) const {
  recall(memory.fade_from, which, pose);
  if ((which & bits(Channel::visible)) != 0) pose.set(Channel::visible, memory.fade_from_visible != 0 ? 1 : 0);
  if ((which & bits(Channel::frame)) != 0) {
    pose.set(Channel::frame, static_cast<float>(memory.fade_from_frame));
    pose.label = value != nullptr ? value->fade_from_label.data() : nullptr;
    pose.label_size = value != nullptr ? static_cast<std::uint32_t>(value->fade_from_label.size()) : 0;
  }
  pose.channels |= which;
}

}  // namespace anim::detail
