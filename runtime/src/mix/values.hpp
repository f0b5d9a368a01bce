// How a value's row becomes what the game reads: its record, a node's attribute, or a property of a rig's part.
#pragma once

#include "mix/outputs.hpp"
#include "mix/row.hpp"
#include "sample/tracks.hpp"

namespace anim::detail {

/// The channels that a value can have.
inline constexpr Channels value_channels = bits(Channel::x, Channel::visible, Channel::frame);

/// Puts what a track of a clip gives into a value's row.
void set_value(Row& row, const schema::ClipRecord& clip, Single single);

/// What the record says, with a number even if it is not listed.
Row row_of(const ValueRecord& record);
/// What a part has for a property.
Row row_of(const Outputs& outputs, const Part& part, Property property);
/// Empty if the value has no rest value, and is no property.
Row rest_of(const Outputs& outputs, const ValueRecord& record);

/// Sets only the record.
void set_record(const Row& row, ValueRecord& record);
/// Takes a value off the list of `values()`, or sets it to its rest value.
void clear_value(const Outputs& outputs, ValueRecord& record);
/// Gives the node's attribute the record's number.
void write_attribute(const Outputs& outputs, const ValueRecord& record);
/// Stores a row that is not empty. Gives true if that has changed a part's sheet.
bool publish(const Outputs& outputs, const Row& row, ValueRecord& record);
/// The same for what one track of a clip gives.
bool publish(const Outputs& outputs, const schema::ClipRecord& clip, Single single, ValueRecord& record);

}  // namespace anim::detail
