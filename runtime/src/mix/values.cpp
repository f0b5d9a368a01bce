#include "mix/values.hpp"

namespace anim::detail {
namespace {

/// Calls `use` with the member of a part that a property other than its sheet is.
template <class AnyPart, class Use>
void with_member(AnyPart& part, Property property, Use use) {
  switch (property) {
    case Property::offset_x: return use(part.offset_x);
    case Property::offset_y: return use(part.offset_y);
    case Property::skew: return use(part.skew);
    case Property::z_index: return use(part.z_index);
    case Property::flip_h: return use(part.flip_h);
    case Property::flip_v: return use(part.flip_v);
    case Property::self_red: return use(part.self_color.r);
    case Property::self_green: return use(part.self_color.g);
    case Property::self_blue: return use(part.self_color.b);
    case Property::self_opacity: return use(part.self_color.a);
    default: return;
  }
}

void assign(float& member, float number) { member = number; }
void assign(bool& member, float number) { member = number != 0; }
void assign(std::uint8_t& member, float number) { member = clamp_to_color(Float4(number)).r; }

/// Gives true if the part's sheet has changed.
bool write_property(RigState& rig, const ValueRecord& record) {
  Part& part = rig.parts()[record.part];
  if (record.property != Property::sheet) {
    with_member(part, record.property, [&record](auto& member) { assign(member, record.number); });
    return false;
  }
  if (record.kind != static_cast<unsigned>(Value::Kind::label)) return false;
  const BankView bank = ClipAccess::bank(rig.rig);
  const Name name = symbol_name(*record.label_blob, record.label);
  if (part.sheet.frames > 0 && bank.sheet_name(part.sheet) == name) return false;
  const Sheet before = std::exchange(part.sheet, bank.sheet(name));
  part.frame = within_sheet(part.frame, part.sheet);
  return part.sheet != before;
}

/// Takes a record's new value to its part or attribute. Gives true if a sheet has changed.
bool pass_on(const Outputs& outputs, bool is_attribute_too, ValueRecord& record) {
  if (record.property != Property::none) return write_property(*outputs.rig(), record);
  record.wrote_attribute = is_attribute_too;
  if (record.wrote_attribute) write_attribute(outputs, record);
  return false;
}

}  // namespace

void set_value(Row& row, const schema::ClipRecord& clip, Single single) {
  if (single.channel == Channel::frame) {
    row.set_label(&blob_of(clip), to_index(single.number));
  } else {
    row.set(single.channel == Channel::visible ? Channel::visible : Channel::x, single.number);
  }
  row.mark(single.is_attribute ? is_value_row | is_attribute : is_value_row);
}

Row row_of(const ValueRecord& record) {
  Row row = empty_row();
  const auto kind = static_cast<Value::Kind>(record.kind);
  row.set(kind == Value::Kind::boolean ? Channel::visible : Channel::x, record.number);
  if (kind == Value::Kind::label) row.set_label(record.label_blob, static_cast<std::int32_t>(record.label));
  row.mark(is_value_row);
  return row;
}

Row row_of(const Outputs& outputs, const Part& part, Property property) {
  Row row = empty_row();
  if (property == Property::sheet) {
    const schema::Blob& blob = ClipAccess::blob(outputs.rig()->rig);
    const Name name = ClipAccess::bank(outputs.rig()->rig).sheet_name(part.sheet);
    row.set_label(&blob, static_cast<std::int32_t>(find_symbol(blob, name.hash()).value_or(0)));
  }
  with_member(part, property, [&row](auto member) {
    row.set(Channel::x, static_cast<float>(member));
    row.set_visible(static_cast<float>(member) != 0);
  });
  row.mark(is_value_row);
  return row;
}

Row rest_of(const Outputs& outputs, const ValueRecord& record) {
  if (record.property != Property::none) {
    return row_of(outputs, rest_pose_of(outputs.rig()->rig, record.part), record.property);
  }
  Row row = empty_row();
  if (record.rest == 0) return row;
  const schema::RestValue& rest = rest_values_of(outputs.rig()->rig)[record.rest - 1];
  if (rest.channel() == static_cast<unsigned>(Channel::frame)) {
    row.set_label(&ClipAccess::blob(outputs.rig()->rig), static_cast<std::int32_t>(rest.label()));
  } else {
    row.set(rest.channel() == static_cast<unsigned>(Channel::visible) ? Channel::visible : Channel::x, rest.number());
  }
  row.mark(is_value_row);
  return row;
}

void set_record(const Row& row, ValueRecord& record) {
  Value::Kind kind = Value::Kind::none;
  record.number = 0;
  if (row.has(bits(Channel::x))) {
    kind = Value::Kind::number;
    record.number = lane(finite(row.numbers[0]), 0);
  } else if (row.has(bits(Channel::visible))) {
    kind = Value::Kind::boolean;
    record.number = row.visible ? 1 : 0;
  } else if (row.has_label()) {
    kind = Value::Kind::label;
    record.label_blob = row.label_blob;
    record.label = static_cast<std::uint32_t>(row.frame);
  }
  record.kind = static_cast<std::uint8_t>(kind);
}

void clear_value(const Outputs& outputs, ValueRecord& record) {
  if (record.rest != 0) return set_record(rest_of(outputs, record), record);
  record.kind = static_cast<std::uint8_t>(Value::Kind::none);
  if (!record.wrote_attribute) record.number = 0;
}

void write_attribute(const Outputs& outputs, const ValueRecord& record) {
  if (outputs.rig() != nullptr) return;  // A part has no attributes.
  const std::uint16_t target = outputs.find(symbol_hash(*record.blob, record.target), false);
  if (target == unlinked) return;
  const Binding& node = outputs[target].node;
  if (!node || node.access()->set_attribute == nullptr) return;
  node.access()->set_attribute(node.object(), symbol_name(*record.blob, record.attribute), record.number);
}

bool publish(const Outputs& outputs, const Row& row, ValueRecord& record) {
  set_record(row, record);
  return pass_on(outputs, row.has(is_attribute), record);
}

bool publish(const Outputs& outputs, const schema::ClipRecord& clip, Single single, ValueRecord& record) {
  if (single.channel != Channel::x) {
    Row row = empty_row();
    set_value(row, clip, single);
    return publish(outputs, row, record);
  }
  record.kind = static_cast<std::uint8_t>(Value::Kind::number);
  record.number = single.number;
  return pass_on(outputs, single.is_attribute, record);
}

}  // namespace anim::detail
