#include "player/held_pose.hpp"

#include "sample/node_channels.hpp"

namespace anim::detail {
namespace {

constexpr std::array number_channels = {Channel::x,       Channel::y,     Channel::scale_x,
                                        Channel::scale_y, Channel::angle, Channel::alpha};

constexpr Channel color_channel(std::size_t index) {
  return static_cast<Channel>(static_cast<unsigned>(Channel::red) + index);
}

}  // namespace

void hold(const Pose& pose, Channels which, HeldChannels& held) {
  Pose finite = pose;
  make_finite(finite);
  for (std::size_t index = 0; index < number_channels.size(); ++index) {
    if ((which & bits(number_channels[index])) != 0) held.numbers[index] = finite[number_channels[index]];
  }
  for (std::size_t index = 0; index < color_members.size(); ++index) {
    if ((which & bits(color_channel(index))) != 0)
      held.color.*color_members[index] = to_byte(finite[color_channel(index)]);
  }
}

void recall(const HeldChannels& held, Channels which, Pose& pose) {
  for (std::size_t index = 0; index < number_channels.size(); ++index) {
    if ((which & bits(number_channels[index])) != 0) pose.set(number_channels[index], held.numbers[index]);
  }
  for (std::size_t index = 0; index < color_members.size(); ++index) {
    if ((which & bits(color_channel(index))) != 0) pose.set(color_channel(index), held.color.*color_members[index]);
  }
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
