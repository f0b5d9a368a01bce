#include "player/saved_output.hpp"

namespace anim::detail {

SavedOutput save_output(const Output& output) {
  return {.name = output.name.hash(),
          .label = Name(output.value.label).hash(),
          .fade_from_label = Name(output.fade_from_label).hash(),
          .attribute = output.attribute.hash(),
          .attribute_target = output.attribute_target,
          .memory = output.memory,
          .number = output.value.number,
          .is_value = output.is_value,
          .kind = static_cast<std::uint8_t>(output.value.kind),
          .wrote_attribute = output.wrote_attribute};
}

void restore_output(const SavedOutput& saved, const Catalog& catalog, Output& output) {
  output.memory = saved.memory;
  if (!output.is_value) return;
  const auto label = catalog.text(saved.label), fade_from_label = catalog.text(saved.fade_from_label);
  output.name = catalog.text(saved.name).value_or(Name{{}, saved.name});
  output.value = label ? Value{static_cast<Value::Kind>(saved.kind), saved.number, label->text()} : Value{};
  output.wrote_attribute = saved.wrote_attribute != 0;
  output.attribute = catalog.text(saved.attribute).value_or(Name{});
  output.attribute_target = saved.attribute_target;
  output.fade_from_label = fade_from_label.value_or(Name{}).text();
  if (!fade_from_label) output.memory.fade_from_channels &= static_cast<std::uint16_t>(~bits(Channel::frame));
}

}  // namespace anim::detail
