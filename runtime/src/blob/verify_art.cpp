#include "blob/verify.hpp"

namespace anim::detail {
namespace {

/// For a record that starts with `count` floats.
bool starts_finite(const void* record, std::size_t count) {
  return all_within(at_byte<float>(record, 0), count, std::numeric_limits<float>::max());
}

bool verify_masks(const schema::Masks& masks) {
  for (const schema::MaskRecord& mask : items(masks.list())) {
    if (!within(mask.first_entry(), mask.entry_count(), masks.entries()->size())) return false;
  }
  return std::ranges::all_of(items(masks.entries()),
                             [](const schema::MaskEntry& entry) { return entry.weight() >= 0 && entry.weight() <= 1; });
}

bool verify_sheets(const schema::Art& art) {
  for (const schema::ImageRecord& image : items(art.images())) {
    if (!(image.width() > 0 && image.height() > 0 && is_finite(image.width()) && is_finite(image.height())))
      return false;
    if (!within(image.first_byte(), image.byte_count(), art.image_bytes()->size())) return false;
  }
  for (const schema::FrameRecord& frame : items(art.frames())) {
    const bool has_area = frame.width() > 0 && frame.height() > 0;
    if (!starts_finite(&frame, 8) || (has_area && frame.image() >= art.images()->size())) return false;
  }
  return std::ranges::all_of(items(art.sheets()), [&art](const schema::SheetRecord& sheet) {
    return sheet.frame_count() > 0 && within(sheet.first_frame(), sheet.frame_count(), art.frames()->size());
  });
}

bool verify_part(const schema::Art& art, const schema::PartRecord& part, std::uint32_t index) {
  return starts_finite(&part, 6) && is_finite(part.offset_x()) && is_finite(part.offset_y()) &&
         is_finite(part.skew()) && is_finite(part.z_index()) && part.frame() >= 0 &&
         part.sheet() <= art.sheets()->size() && part.parent() < std::max(index, 1U);
}

bool verify_rig(const schema::Art& art, const schema::RigRecord& rig) {
  const std::uint32_t count = rig.part_count();
  if (count > schema::max_parts || rig.own_part() >= count || !within(rig.first_part(), count, art.parts()->size()) ||
      !within(rig.first_target(), rig.target_count(), art.target_names()->size()) ||
      !within(rig.first_value(), rig.value_count(), art.rest_values()->size())) {
    return false;
  }
  for (std::uint32_t index = 0; index < count; ++index) {
    if (!verify_part(art, items(art.parts())[rig.first_part() + index], index)) return false;
  }
  const auto is_part = [count](const schema::PartName& name) { return name.part() < count; };
  return std::ranges::all_of(items(art.part_names()).subspan(rig.first_part(), count), is_part) &&
         std::ranges::all_of(items(art.target_names()).subspan(rig.first_target(), rig.target_count()), is_part) &&
         rig.room_for_points() <= schema::max_points;
}

/// Rigs share no parts or names, or the work would not be linear.
bool verify_rigs(const schema::Art& art) {
  std::uint64_t parts = 0, targets = 0;
  if (art.part_names()->size() != art.parts()->size()) return false;
  for (const schema::RigRecord& rig : items(art.rigs())) {
    parts += rig.part_count();
    targets += rig.target_count();
    if (parts > art.parts()->size() || targets > art.target_names()->size() || !verify_rig(art, rig)) return false;
  }
  return std::ranges::all_of(items(art.rest_values()),
                             [](const schema::RestValue& value) { return is_finite(value.number()); });
}

}  // namespace

bool verify_art(const schema::Blob& blob) {
  return (blob.masks() == nullptr || verify_masks(*blob.masks())) &&
         (blob.art() == nullptr || (verify_sheets(*blob.art()) && verify_rigs(*blob.art())));
}

}  // namespace anim::detail
