#include "player/saved_output.hpp"

#include "player/held_pose.hpp"

namespace anim::detail {
namespace {

HeldChannels only(Channels which, const HeldChannels& held) {
  HeldChannels kept;
  if (which == 0) return kept;
  Pose pose;
  recall(held, which, pose);
  hold(pose, which, kept);
  return kept;
}

bool fades_from(const MixMemory& memory, Channel channel) { return (memory.fade_from_channels & bits(channel)) != 0; }

}  // namespace

MixMemory channels_in_use(const MixMemory& memory) {
  MixMemory used = memory;
  used.fade_from = only(memory.fade_from_channels, memory.fade_from);
  used.rest = only(memory.rest_channels, memory.rest);
  if (!fades_from(memory, Channel::frame)) used.fade_from_frame = 0;
  if (!fades_from(memory, Channel::visible)) used.fade_from_visible = 0;
  return used;
}

SavedOutput save_output(const Output& output) {
  // Once its fade is over, that label may lie in a blob that is gone.
  const bool fades_from_label = fades_from(output.memory, Channel::frame);
  return {.name = output.name.hash(),
          .label = Name(output.value.label).hash(),
          .fade_from_label = fades_from_label ? Name(output.fade_from_label).hash() : 0,
          .attribute = output.attribute.hash(),
          .attribute_target = output.attribute_target,
          .memory = channels_in_use(output.memory),
          .number = output.value.number,
          .is_value = output.is_value,
          .kind = static_cast<std::uint8_t>(output.value.kind),
          .wrote_attribute = output.wrote_attribute};
}

void restore_output(const SavedOutput& saved, const Catalog& catalog, Output& output) {
  output.memory = saved.memory;
  if (!output.is_value) return;
  const auto label = catalog.text(saved.label), fade_from_label = catalog.text(saved.fade_from_label);
  const auto name = catalog.value(saved.name);
  output.name = name.value_or(Name{{}, saved.name});
  output.value = name && label ? Value{static_cast<Value::Kind>(saved.kind), saved.number, label->text()} : Value{};
  output.wrote_attribute = saved.wrote_attribute != 0;
  output.attribute = catalog.text(saved.attribute).value_or(Name{});
  output.attribute_target = saved.attribute_target;
  output.fade_from_label = fade_from_label.value_or(Name{}).text();
  if (!fade_from_label) output.memory.fade_from_channels &= static_cast<std::uint16_t>(~bits(Channel::frame));
}

}  // namespace anim::detail
