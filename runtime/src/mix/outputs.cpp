#include "mix/outputs.hpp"

namespace anim::detail {
namespace {

/// In the order of Property, from `offset_x` on. A sheet track has no attribute.
constexpr std::array<std::uint64_t, 11> property_names = {Name("offset:x").hash(),
                                                          Name("offset:y").hash(),
                                                          Name("skew").hash(),
                                                          Name("z_index").hash(),
                                                          Name("flip_h").hash(),
                                                          Name("flip_v").hash(),
                                                          Name("self_color:r").hash(),
                                                          Name("self_color:g").hash(),
                                                          Name("self_color:b").hash(),
                                                          Name("self_color:a").hash(),
                                                          Name("").hash()};

}  // namespace

PartProperty property_of(Rig rig, const ValueNames& names) {
  const auto* found = std::ranges::find(property_names, symbol_hash(*names.blob, names.attribute));
  if (found == property_names.end()) return {};
  return {static_cast<Property>(found - property_names.begin() + 1),
          find_target_part(rig, symbol_hash(*names.blob, names.target))};
}

std::uint64_t key_of(const RigState* rig, const ValueNames& names) {
  const PartProperty found = rig != nullptr ? property_of(rig->rig, names) : PartProperty{};
  if (!found.part) return symbol_hash(*names.blob, names.name);
  return rig->rig.part_at(*found.part).hash() + static_cast<unsigned>(found.property);
}

Memory& Outputs::memory(std::uint32_t index) const {
  return index == 0 ? set_->own_memory : table_at<Memory>(*room_, layout().memories())[index - 1];
}

std::span<ValueRecord> Outputs::values() const {
  if (room_ == nullptr) return {};
  return {table_at<ValueRecord>(*room_, layout().values()), room_->value_count};
}

std::uint64_t* Outputs::keys() const { return table_at<std::uint64_t>(*room_, layout().hashes()); }
std::span<std::uint16_t> Outputs::by_key() const {
  return {reinterpret_cast<std::uint16_t*>(keys() + row_size() - 1), size() - 1};
}

FrozenLayer* Outputs::frozen_layer(std::uint32_t level) const {
  return table_at<FrozenLayer>(*room_, layout().frozen_layers()) + (level - 1) * row_size();
}

float* Outputs::mask_weights(std::uint32_t level) const {
  return table_at<float>(*room_, layout().mask_weights()) + (level - 1) * row_size();
}

std::span<Slot> Outputs::slots(std::uint32_t level) const {
  return {table_at<Slot>(*room_, layout().slots()) + level * room_->capacity.slots, room_->capacity.slots};
}

BlendState& Outputs::blend(std::uint32_t seat) const {
  return *table_at<BlendState>(*room_, layout().blends() + seat * layout().blend_size());
}

std::uint16_t* Outputs::place_by_key(std::uint64_t key, bool is_value) const {
  const std::span<std::uint16_t> sorted = by_key();
  const std::uint64_t* table = keys();
  return std::partition_point(sorted.data(), sorted.data() + sorted.size(), [&](std::uint16_t index) {
    const std::uint64_t other = table[index - 1];
    return other < key || (other == key && is_value && in_room()[index - 1].value == 0);
  });
}

std::uint16_t Outputs::find(std::uint64_t key, bool is_value) const {
  if (key == 0 && !is_value) return 0;
  if (room_ == nullptr) return unlinked;
  const std::uint16_t* place = place_by_key(key, is_value);
  if (place == by_key().data() + by_key().size()) return unlinked;
  return this->key(*place) == key && ((*this)[*place].value != 0) == is_value ? *place : unlinked;
}

std::uint16_t Outputs::find_target(std::uint64_t target) const {
  if (rig() == nullptr) return find(target, false);
  const std::optional<std::uint32_t> part = find_target_part(rig()->rig, target);
  if (!part) return unlinked;
  return *part == ClipAccess::record(rig()->rig).own_part() ? 0 : find(rig()->rig.part_at(*part).hash(), false);
}

std::uint16_t Outputs::find_value(const ValueNames& names) const { return find(key_of(rig(), names), true); }

std::uint16_t Outputs::find_output(const schema::ClipRecord& program, std::uint32_t output) const {
  if (output == 0) return 0;
  if (size() == 1 && rig() == nullptr) return unlinked;
  if (output > program.target_count()) return find_value(value_names(program, output - program.target_count() - 1));
  return find_target(symbol_hash(blob_of(program), target_symbol(program, output)));
}

std::span<BlendBase> Outputs::blend_bases() const {
  if (room_ == nullptr || room_->capacity.points == 0) return {};
  return {table_at<BlendBase>(*room_, layout().bases()), rig() != nullptr ? room_->value_count : size()};
}

BlendBase* Outputs::blend_base(std::uint32_t index) const {
  BlendBase* bases = blend_bases().data();
  if (bases == nullptr || rig() == nullptr) return bases != nullptr ? bases + index : nullptr;
  const std::uint16_t value = (*this)[index].value;
  return value != 0 ? bases + value - 1 : nullptr;
}

}  // namespace anim::detail
