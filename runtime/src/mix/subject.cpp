#include "mix/subject.hpp"

namespace anim::detail {
namespace {

Row zero_value() {
  Row row = empty_row();
  row.mark(bits(Channel::x) | is_value_row);
  return row;
}

}  // namespace

Row Subject::held(Channels which) const {
  Row row = recall(memory().held, which & marks().held, is_value());
  if (row.channels != 0 && is_value() && outputs_.value(output_)->wrote_attribute) row.mark(is_attribute);
  return row;
}

Row Subject::frozen() const {
  Row row = recall(memory().frozen, marks().frozen, is_value());
  row.mark(marks().frozen & is_attribute);
  if ((marks().frozen & has_modulo) != 0) row.set_modulo(memory().frozen_modulo);
  return row;
}

void Subject::freeze(const Row& row, Channels which) const {
  if (!row.has(which & node_channels)) return;
  keep(row, which, memory().frozen);
  if (row.has(has_modulo)) memory().frozen_modulo = row.modulo;
  marks().frozen |= row.channels & ((which & node_channels) | is_attribute | has_modulo);
}

Row Subject::present() const {
  Row row = held(node_channels);
  if (const ValueRecord* value = outputs_.value(output_); value == nullptr) {
    row.complete(row_of(output_.node.read()));
  } else if (value->property != Property::none) {
    row.complete(row_of(outputs_, outputs_.rig()->parts()[value->part], value->property));
  } else {
    // A bool or a label that only a layer gives has nothing below it.
    const bool is_own = marks().animated != 0 || value->rest != 0;
    row.take(row_of(*value), ~Channels{row.channels} & (is_own ? value_channels : bits(Channel::x)));
    row.complete(zero_value());
  }
  return row;
}

Row Subject::below() const {
  if (!is_unlisted()) return present();
  Row row = rest();
  row.complete(zero_value());
  return row;
}

Row Subject::rest() const {
  if (outputs_.rig() == nullptr) return empty_row();
  if (const ValueRecord* value = outputs_.value(output_)) return rest_of(outputs_, *value);
  return row_of(rest_pose_of(outputs_.rig()->rig, outputs_.part_index(output_)));
}

Row Subject::before_blend() const {
  const Row row = rest();
  const BlendBase* base = outputs_.blend_base(index_);
  return base == nullptr || row.has(continuous_channels) ? row : recall(base->kept, base->channels, is_value());
}

}  // namespace anim::detail
