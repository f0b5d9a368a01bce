// Writes a player's playback state as plain bytes.
#include "mix/values.hpp"
#include "player/blends.hpp"
#include "player/saved_state.hpp"
#include "player/windows.hpp"

namespace anim {
namespace detail {
namespace {

template <class Flag>
unsigned flag_if(bool condition, Flag flag) {
  return condition ? unsigned{flag} : 0U;
}

SavedLevel save_level(Level level) {
  using Saved = SavedLevel;
  const Playback& playback = level.playback();
  const Queued& queued = playback.queued;
  SavedLevel saved{
      .clock = playback.clock,
      .fade_start = playback.fade_start,
      .fade_length = playback.fade_length,
      .out = playback.out,
      .rate = playback.rate,
      .queued = queued.program.name().hash(),
      .queued_speed = queued.speed,
      .queued_time = queued.time,
      .queued_fade = queued.fade,
      .queued_out = queued.out,
      .queued_weight = queued.weight,
      .flags = static_cast<std::uint16_t>(
          flag_if(playback.paused, Saved::paused) | flag_if(playback.fading, Saved::fading) |
          flag_if(playback.overrides_loop, Saved::overrides_loop) | flag_if(playback.is_fade_new, Saved::is_fade_new) |
          flag_if(playback.is_fading_out, Saved::is_fading_out) |
          flag_if(playback.is_handing_over, Saved::is_handing_over) | flag_if(queued.has_loop, Saved::queued_has_loop) |
          flag_if(queued.reverse, Saved::queued_reverse) | flag_if(queued.additive, Saved::queued_additive) |
          flag_if(queued.hold, Saved::queued_hold)),
      .slot_count = playback.slot_count,
      .old_count = playback.old_count,
      .spent_count = playback.spent_count,
      .loop = static_cast<std::uint8_t>(playback.loop),
      .queued_loop = static_cast<std::uint8_t>(queued.loop)};
  if (!level.is_layer()) return saved;
  const LayerState& layer = level.layer();
  saved.strength = layer.strength;
  saved.mask = layer.mask.name().hash();
  saved.hash = layer.hash;
  saved.name_size = layer.name_size;
  saved.name = layer.name;
  return saved;
}

SavedSlot save_slot(const Slot& slot) {
  using Saved = SavedSlot;
  return {slot.program.name().hash(),
          slot.offset,
          slot.lead,
          slot.speed,
          slot.weight,
          slot.name,
          static_cast<std::uint32_t>(slot.loop),
          flag_if(slot.reverse, Saved::reverse) | flag_if(slot.additive, Saved::additive) |
              flag_if(slot.hold, Saved::hold) | flag_if(slot.chosen_loop, Saved::chosen_loop) |
              flag_if(slot.chosen_speed, Saved::chosen_speed) | flag_if(slot.has_finished, Saved::has_finished) |
              flag_if(slot.is_finishing, Saved::is_finishing) | flag_if(slot.has_left_pose, Saved::has_left_pose) |
              flag_if(slot.owes_start_events, Saved::owes_start_events)};
}

SavedWindow save_window(PlayerState& state, const OpenWindow& window) {
  SavedWindow saved{
      window.clip.name().hash(), window.name,     window.index, window.weight, 0, window.level, window.place,
      window.is_heard,           window.is_logged};
  std::uint32_t number = 0;
  for_each_level(state, [&](Level level) {
    for (const Slot& slot : level.all_slots())
      saved.slot = (++number, slot.serial == window.serial) ? number : saved.slot;
  });
  return saved;
}

SavedRow save_row(const SavedOutput& output, const KeptRow& kept) {
  const Row& row = kept.row;
  SavedRow saved{.key = output.key,
                 .label = label_hash(row),
                 .modulo = row.has(has_modulo) ? row.modulo : 0,
                 .frame = row.has(bits(Channel::frame)) && !row.has_label() ? row.frame : 0,
                 .channels = row.channels,
                 .is_value = output.is_value,
                 .visible = row.has(bits(Channel::visible)) && row.visible,
                 .kept_as = kept.kept_as,
                 .level = static_cast<std::uint8_t>(kept.level)};
  std::memcpy(saved.numbers.data(), row.numbers.data(), sizeof saved.numbers);
  return saved;
}

SavedPart save_part(Rig rig, std::size_t index, const Part& part) {
  const BankView bank = ClipAccess::bank(rig);
  const Name sheet = bank.sheet_name(part.sheet);
  const bool is_named = !sheet.empty() && bank.sheet(sheet) == part.sheet;
  SavedPart saved{rig.part_at(index).hash(),
                  is_named ? sheet.hash() : 0,
                  {},
                  part.color,
                  part.self_color,
                  part.frame,
                  is_named ? Sheet{} : part.sheet,
                  part.visible,
                  part.gone,
                  part.flip_h,
                  part.flip_v};
  std::ranges::transform(part_numbers, saved.numbers.begin(), [&part](float Part::*member) { return part.*member; });
  return saved;
}

/// Goes through a player's records twice: to count them, and then, given bytes, to write them where they belong.
class Saver {
 public:
  Saver(PlayerState& state, const SavedPlayer& counts, std::byte* bytes) : state_(state), at_(counts), bytes_(bytes) {}

  SavedPlayer run() {
    const Rig rig = rig_of(state_);
    player_ = {.level_count = 0,
               .rig = rig.name().hash(),
               .motion_x = state_.motion_x,
               .motion_y = state_.motion_y,
               .is_current = state_.is_current && !rig};
    for_each_level(state_, [this](Level level) {
      put(save_level(level), at_.levels, player_.level_count);
      for (const Slot& slot : level.all_slots()) put(save_slot(slot), at_.slots, player_.slot_count);
    });
    for (const Parameter& parameter : parameters_of(state_)) {
      if (parameter.number != 0) put(parameter, at_.parameters, player_.parameter_count);
    }
    for (const OpenWindow& window : open_windows(state_))
      put(save_window(state_, window), at_.windows, player_.window_count);
    const Outputs outputs(state_.outputs);
    save_output(outputs, 0);
    for (std::uint32_t rank = 1; rank < outputs.size(); ++rank) save_output(outputs, outputs.by_key()[rank - 1]);
    for (std::size_t index = 0; index < rig.part_count(); ++index) {
      put(bytes_ != nullptr ? save_part(rig, index, outputs.rig()->parts()[index]) : SavedPart{}, at_.parts,
          player_.part_count);
    }
    return player_;
  }

 private:
  template <class Record>
  void put(const Record& record, std::uint64_t start, std::uint32_t& count) {
    if (bytes_ != nullptr) std::memcpy(bytes_ + start + std::size_t{count} * sizeof record, &record, sizeof record);
    ++count;
  }

  void save_output(const Outputs& outputs, std::uint32_t index) {
    const Output& output = outputs[index];
    const Marks& marks = output.marks;
    const bool needs_last_write = player_.is_current == 0 && outputs.rig() == nullptr;
    output_ = {.key = outputs.key(index),
               .written = needs_last_write ? marks.written : std::uint16_t{},
               .off_rest = marks.off_rest,
               .pinned = marks.pinned,
               .animated = marks.animated,
               .is_value = output.value != 0,
               .is_covered = (marks.held & is_covered) != 0};
    if (const ValueRecord* value = outputs.value(output)) {
      output_.label = label_hash(row_of(*value));
      output_.number = value->number;
      output_.kind = value->kind;
      output_.wrote_attribute = value->wrote_attribute;
      if (!value->wrote_attribute) output_.written = 0;  // Only an attribute is written again by a restore.
    }

    const std::uint32_t rows_before = player_.row_count;
    const auto put_row = [this](const KeptRow& kept) { put(save_row(output_, kept), at_.rows, player_.row_count); };
    if (output_.written != 0 && output.node) {
      Row shown = empty_row();
      shown.take(row_of(output.node.read()), output_.written);
      put_row({KeptAs::shown, 0, shown});
    }
    for_each_kept_row(state_, index, put_row);
    const bool is_in_use = player_.row_count != rows_before || (output_.written | output_.off_rest | output_.animated |
                                                                output_.is_covered | output_.kind) != 0;
    if (const ValueRecord* value = outputs.value(output); value != nullptr && (is_in_use || outputs.rig() != nullptr)) {
      output_.name = symbol_hash(*value->blob, value->name);
      output_.attribute = symbol_hash(*value->blob, value->attribute);
      output_.target = symbol_hash(*value->blob, value->target);
    }
    if (is_in_use || output_.wrote_attribute != 0) put(output_, at_.outputs, player_.output_count);
  }

  PlayerState& state_;
  SavedLayout at_;
  std::byte* bytes_;
  SavedPlayer player_;
  SavedOutput output_;
};

}  // namespace
}  // namespace detail

using namespace detail;

std::size_t Player::saved_size() const {
  return static_cast<std::size_t>(SavedLayout(Saver(state_of(*this), {}, nullptr).run()).end);
}

Status Player::save(std::span<std::byte> bytes) const {
  PlayerState& state = state_of(*this);
  if (state.fault != Error::none && state.fault != Error::destroyed) return state.fault;
  const SavedPlayer counts = Saver(state, {}, nullptr).run();
  const std::uint64_t size = SavedLayout(counts).end;
  if (bytes.size() < size || size > schema::max_blob_size) return Error::buffer_too_small;
  SavedPlayer player = Saver(state, counts, bytes.data()).run();
  player.stamp = {state_version, static_cast<std::uint32_t>(size), 0};
  std::memcpy(bytes.data(), &player, sizeof player);
  schema::seal(bytes.first(static_cast<std::size_t>(size)));
  return {};
}

}  // namespace anim
