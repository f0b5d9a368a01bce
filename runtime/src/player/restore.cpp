// Takes a player back to a saved state. Whatever can refuse it is checked before anything changes.
#include "mix/kept.hpp"
#include "mix/values.hpp"
#include "player/blends.hpp"
#include "player/fades.hpp"
#include "player/listeners.hpp"
#include "player/room.hpp"
#include "player/saved_state.hpp"
#include "player/windows.hpp"
#include "player/write.hpp"

namespace anim {
namespace detail {
namespace {

class Restorer {
 public:
  Restorer(PlayerState& state, const SavedState& saved, const Catalog& catalog)
      : state_(state), saved_(saved), counts_(saved.player()), catalog_(catalog), outputs_(state.outputs) {}

  Error check() const {
    const Capacity capacity = outputs_.room() != nullptr ? outputs_.room()->capacity : Capacity{};
    const RoomLayout layout(capacity, false);
    if (counts_.rig != 0 && counts_.rig != rig_of(state_).name().hash()) return Error::unknown_rig;
    if (counts_.level_count > layout.level_count()) return Error::no_room_for_layer;
    if (counts_.parameter_count > capacity.parameters) return Error::no_room_for_parameters;
    if (counts_.window_count > layout.window_count()) return Error::no_room_for_windows;
    for (std::size_t index = 0; index < counts_.level_count; ++index) {
      const SavedLevel level = saved_.level(index);
      if (level.slot_total() > layout.slots_per_level()) return Error::no_room_for_slot;
      if (level.mask != 0 && !catalog_.mask(name_with_hash(level.mask))) return Error::unknown_mask;
    }
    Error error = Error::none;
    for_each_program([&](Clip program) {
      if (error == Error::none) error = program ? check_room_for(state_, program) : Error::unknown_clip;
    });
    if (error != Error::none) return error;
    return value_count() > capacity.values ? Error::no_room_for_values : Error::none;
  }

  void restore() {
    restore_parameters();
    restore_levels();
    restore_windows();
    clear_outputs();
    drop_unused_values(state_, {});
    for_each_wanted_value([this](const ValueNames& names) { find_or_add_value(state_, names); });
    for (std::size_t index = 0; index < counts_.output_count; ++index) restore_output(saved_.output(index));
    for (std::size_t index = 0; index < counts_.row_count; ++index) restore_row(saved_.row(index));
    for (std::size_t index = 0; outputs_.rig() != nullptr && index < counts_.part_count; ++index)
      restore_part(saved_.part(index));
    for (std::uint32_t index = 0; index < outputs_.size(); ++index)
      state_.outputs.holds |= outputs_[index].marks.held != 0;
    state_.motion_x = counts_.motion_x;
    state_.motion_y = counts_.motion_y;
    state_.owes_log = true;
    note_new_outputs(state_);
    note_change(state_);
    if (counts_.is_current != 0) write_any_pose(state_);
    state_.is_current = counts_.is_current != 0;
  }

 private:
  Clip program(std::uint64_t name) const {
    const Clip clip = catalog_.clip(name_with_hash(name));
    return clip ? program_for(state_, clip) : clip;
  }

  template <class Visit>
  void for_each_program(Visit visit) const {
    for (std::size_t index = 0; index < counts_.slot_count; ++index) visit(program(saved_.slot(index).clip));
    for (std::size_t index = 0; index < counts_.level_count; ++index) {
      if (const std::uint64_t queued = saved_.level(index).queued; queued != 0) visit(program(queued));
    }
  }

  /// Visits the values of the saved clips and the saved values, some of them more than once.
  void for_each_wanted_value(Function<void, const ValueNames&> visit) const {
    for_each_program([&](Clip each) { for_each_value(outputs_, each, visit); });
    for (std::size_t index = 0; index < counts_.output_count; ++index) {
      const SavedOutput output = saved_.output(index);
      const auto names = output.is_value != 0
                             ? catalog_.value(output.name, output.attribute, output.target, outputs_.rig() != nullptr)
                             : std::nullopt;
      if (names) visit(*names);
    }
  }

  /// How many values the restored player has, or any number up to that if the room surely holds them.
  std::size_t value_count() const {
    struct Count {
      std::size_t missing = 0, visited = 0, before = 0;
      std::uint64_t key = 0;
      bool is_repeat = false;
    } count;
    for (ValueRecord& record : outputs_.values()) record.is_wanted = record.rest != 0;
    for_each_wanted_value([this, &count](const ValueNames& names) {
      if (const std::uint16_t index = outputs_.find_value(names); index != unlinked) {
        outputs_.value(outputs_[index])->is_wanted = true;
      } else {
        ++count.missing;
      }
    });
    const auto kept = static_cast<std::size_t>(std::ranges::count_if(outputs_.values(), &ValueRecord::is_wanted));
    if (outputs_.room() == nullptr || kept + count.missing <= outputs_.room()->capacity.values)
      return kept + count.missing;
    // Count each missing value only where it first comes.
    count.missing = 0;
    for_each_wanted_value([this, &count](const ValueNames& names) {
      count = {count.missing, count.visited + 1, 0, key_of(outputs_.rig(), names)};
      if (outputs_.find_value(names) != unlinked) return;
      for_each_wanted_value([this, &count](const ValueNames& other) {
        count.is_repeat |= ++count.before < count.visited && key_of(outputs_.rig(), other) == count.key;
      });
      count.missing += count.is_repeat ? 0 : 1;
    });
    return kept + count.missing;
  }

  void restore_parameters() {
    if (outputs_.room() != nullptr)
      outputs_.room()->parameter_count = static_cast<std::uint16_t>(counts_.parameter_count);
    for (std::size_t index = 0; index < counts_.parameter_count; ++index)
      parameters_of(state_)[index] = saved_.parameter(index);
  }

  /// The saved slots take new serials, in order, and then the queued clips.
  std::uint32_t serial_of_slot(std::size_t index) const { return first_serial_ + static_cast<std::uint32_t>(index); }
  std::uint32_t serial_of_queued(std::size_t level) const { return serial_of_slot(counts_.slot_count + level); }

  /// A slot or queued clip that is the same before and after keeps its `on_end`.
  void carry_on_ends(Level level, const SavedLevel& saved, std::size_t first_slot) {
    const auto carry = [this](std::uint32_t from, std::uint32_t to) {
      if (const Callback on_end = take_on_end(state_, from)) set_on_end(state_, to, on_end);
    };
    for (std::size_t index = first_slot; index < first_slot + saved.slot_count; ++index) {
      const Slot* slot = find_slot(level, saved_.slot(index).name);
      if (slot != nullptr && slot->program.name().hash() == saved_.slot(index).clip)
        carry(slot->serial, serial_of_slot(index));
    }
    if (saved.queued != 0 && level->queued.program.name().hash() == saved.queued)
      carry(level->queued.serial, serial_of_queued(level.index));
  }

  void restore_levels() {
    const std::uint32_t serial_count = counts_.slot_count + counts_.level_count;
    first_serial_ = state_.last_serial < ~0U - serial_count ? state_.last_serial + 1 : 1;
    state_.last_serial = first_serial_ + serial_count - 1;
    std::size_t first_slot = 0;
    for_each_level(state_, [&](Level level) {
      if (level.index < counts_.level_count) {
        const SavedLevel saved = saved_.level(level.index);
        if (level.name().hash() == saved.hash) carry_on_ends(level, saved, first_slot);
        first_slot += saved.slot_total();
      }
      reset(level);
    });
    state_.layer_count = 0;
    first_slot = 0;
    for (std::uint32_t index = 0; index < counts_.level_count; ++index) {
      const SavedLevel saved = saved_.level(index);
      if (index != 0) add_layer(state_, {{saved.name.data(), saved.name_size}, saved.hash});
      restore_level({state_, index}, saved);
      for (Slot& slot : Level{state_, index}.all_slots()) restore_slot({state_, index}, first_slot++, slot);
    }
  }

  void restore_level(Level level, const SavedLevel& saved) {
    const auto has = [&saved](SavedLevel::Flag flag) { return (saved.flags & flag) != 0; };
    Playback& playback = level.playback();
    playback.clock = saved.clock;
    playback.rate = saved.rate;
    playback.slot_count = saved.slot_count;
    playback.old_count = saved.old_count;
    playback.spent_count = saved.spent_count;
    playback.paused = has(SavedLevel::paused);
    playback.fading = has(SavedLevel::fading);
    playback.overrides_loop = has(SavedLevel::overrides_loop);
    playback.loop = static_cast<Loop>(saved.loop);
    playback.is_fade_new = has(SavedLevel::is_fade_new);
    playback.is_fading_out = has(SavedLevel::is_fading_out);
    playback.is_handing_over = has(SavedLevel::is_handing_over);
    playback.fade_start = saved.fade_start;
    playback.fade_length = saved.fade_length;
    playback.out = saved.out;
    if (saved.queued != 0) {
      playback.queued = {program(saved.queued),
                         saved.queued_speed,
                         saved.queued_time,
                         saved.queued_fade,
                         saved.queued_out,
                         saved.queued_weight,
                         serial_of_queued(level.index),
                         has(SavedLevel::queued_has_loop),
                         static_cast<Loop>(saved.queued_loop),
                         has(SavedLevel::queued_reverse),
                         has(SavedLevel::queued_additive),
                         has(SavedLevel::queued_hold)};
    }
    if (!level.is_layer()) return;
    level.layer().strength = saved.strength;
    if (saved.mask != 0) level.layer().mask = catalog_.mask(name_with_hash(saved.mask));
  }

  void restore_slot(Level level, std::size_t index, Slot& slot) {
    const SavedSlot saved = saved_.slot(index);
    const auto has = [&saved](SavedSlot::Flag flag) { return (saved.flags & flag) != 0; };
    slot = {.offset = saved.offset,
            .lead = saved.lead,
            .weight = saved.weight,
            .name = saved.name,
            .serial = serial_of_slot(index),
            .seat = slot.seat,
            .loop = static_cast<Loop>(saved.loop),
            .reverse = has(SavedSlot::reverse),
            .additive = has(SavedSlot::additive),
            .hold = has(SavedSlot::hold),
            .chosen_loop = has(SavedSlot::chosen_loop),
            .chosen_speed = has(SavedSlot::chosen_speed),
            .has_finished = has(SavedSlot::has_finished),
            .is_finishing = has(SavedSlot::is_finishing) && !level.is_layer(),
            .has_left_pose = has(SavedSlot::has_left_pose),
            .owes_start_events = has(SavedSlot::owes_start_events),
            .speed = saved.speed};
    set_program(level, slot, program(saved.clip));
    slot.rate = rate_of(level, slot);
  }

  void restore_windows() {
    if (outputs_.room() != nullptr) outputs_.room()->window_count = counts_.window_count;
    for (std::size_t index = 0; index < counts_.window_count; ++index) {
      const SavedWindow saved = saved_.window(index);
      OpenWindow& window = open_windows(state_)[index];
      window = {{},
                saved.name,
                saved.index,
                saved.slot != 0 ? serial_of_slot(saved.slot - 1) : 0,
                saved.weight,
                saved.level,
                saved.place,
                saved.is_heard != 0,
                saved.is_logged != 0};
      move_window_to(window, catalog_.clip(name_with_hash(saved.clip)));
    }
  }

  void clear_outputs() {
    state_.outputs.holds = false;
    for (std::uint32_t index = 0; index < outputs_.size(); ++index) {
      outputs_[index].marks = {};
      if (BlendBase* base = outputs_.blend_base(index)) base->channels = 0;
    }
    for (ValueRecord& record : outputs_.values()) {
      record.wrote_attribute = false;
      clear_value(outputs_, record);
    }
  }

  /// A value that the catalog could not name takes nothing but `restore_attribute`.
  std::uint16_t find_named(std::uint64_t key, bool is_value) const {
    const std::uint16_t index = outputs_.find(key, is_value);
    return is_value && index != unlinked && outputs_.value(outputs_[index])->blob == nullptr ? unlinked : index;
  }

  /// A later fade of the attribute starts from this number.
  void restore_attribute(const SavedOutput& saved) {
    const std::uint16_t index = outputs_.rig() == nullptr ? find_or_add_nameless_value(state_, saved.key) : unlinked;
    if (index == unlinked) return;
    ValueRecord& value = *outputs_.value(outputs_[index]);
    value.number = saved.number;
    value.wrote_attribute = true;
  }

  void restore_output(const SavedOutput& saved) {
    if (saved.is_value != 0 && saved.name == 0) return restore_attribute(saved);
    const std::uint16_t index = find_named(saved.key, saved.is_value != 0);
    if (index == unlinked) return;
    const Channels possible = saved.is_value != 0 ? value_channels : node_channels;
    const auto mark = [possible](Channels channels) { return static_cast<std::uint16_t>(channels & possible); };
    outputs_[index].marks = {.written = mark(saved.written),
                             .off_rest = mark(outputs_.rig() != nullptr ? saved.off_rest : 0),
                             .held = static_cast<std::uint16_t>(saved.is_covered != 0 ? is_covered : 0),
                             .pinned = mark(saved.pinned & continuous_channels),
                             .animated = mark(saved.animated)};
    ValueRecord* value = outputs_.value(outputs_[index]);
    if (value == nullptr) return;
    value->kind = saved.kind;
    value->number = saved.number;
    value->wrote_attribute = saved.wrote_attribute != 0;
    if (saved.kind == static_cast<unsigned>(Value::Kind::label)) {
      Row label = empty_row();
      set_label_by_hash(label, catalog_, saved.label);
      set_record(label, *value);
    }
    if (saved.written != 0 && value->wrote_attribute) write_attribute(outputs_, *value);
  }

  void restore_row(const SavedRow& saved) {
    const bool is_value = saved.is_value != 0;
    const std::uint16_t index = find_named(saved.key, is_value);
    if (index == unlinked) return;
    const Channels channels = saved.channels & (is_value ? value_channels : node_channels);
    Row row = empty_row();
    row.set(channels & continuous_channels, numbers_of(saved.numbers));
    if (has(channels, Channel::visible)) row.set_visible(saved.visible != 0);
    if (has(channels, Channel::frame))
      is_value ? set_label_by_hash(row, catalog_, saved.label) : row.set_frame(saved.frame);
    if ((saved.channels & has_modulo) != 0) row.set_modulo(saved.modulo);
    if (is_value) row.mark(is_value_row | (saved.channels & is_attribute));
    if (row.has(node_channels)) set_kept_row(state_, index, {saved.kept_as, saved.level, row});
  }

  void restore_part(const SavedPart& saved) {
    RigState& rig = *outputs_.rig();
    const std::optional<std::size_t> index = rig.rig.find_part(name_with_hash(saved.name));
    if (!index) return;
    Part& part = rig.parts()[*index];
    for (std::size_t number = 0; number < part_numbers.size(); ++number)
      part.*part_numbers[number] = saved.numbers[number];
    part.color = saved.color;
    part.self_color = saved.self_color;
    part.frame = saved.frame;
    part.sheet = saved.sheet != 0 ? ClipAccess::bank(rig.rig).sheet(name_with_hash(saved.sheet)) : saved.other_sheet;
    part.visible = saved.visible != 0;
    part.gone = saved.gone != 0;
    part.flip_h = saved.flip_h != 0;
    part.flip_v = saved.flip_v != 0;
  }

  PlayerState& state_;
  const SavedState& saved_;
  const SavedPlayer& counts_;
  const Catalog& catalog_;
  const Outputs outputs_;
  std::uint32_t first_serial_ = 1;
};

Status restore_from(PlayerState& state, std::span<const std::byte> bytes, const Catalog& catalog) {
  if (state.fault != Error::none) return state.fault;
  if (const Error error = check_stamp(bytes, state_identifier.data(), state_version, true); error != Error::none)
    return error;
  const std::optional<SavedState> saved = SavedState::open(bytes);
  if (!saved || !saved->is_sound()) return Error::damaged;
  Restorer restorer(state, *saved, catalog);
  if (const Error error = restorer.check(); error != Error::none) return error;
  restorer.restore();
  return {};
}

}  // namespace
}  // namespace detail

using namespace detail;

Status Player::restore(std::span<const std::byte> bytes, BankView bank) {
  return restore_from(state_of(*this), bytes, {nullptr, bank});
}

Status Player::restore(std::span<const std::byte> bytes) {
  PlayerState& state = state_of(*this);
  const Catalog catalog = catalog_of(state);
  return catalog.empty() && state.fault == Error::none ? Error::no_library : restore_from(state, bytes, catalog);
}

}  // namespace anim
