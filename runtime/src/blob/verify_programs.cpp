#include "blob/batch.hpp"
#include "blob/verify.hpp"

namespace anim::detail {
namespace {

/// Checks a batch's part and single words, and adds up what one key of all its tracks takes.
bool verify_outputs(const schema::Batch& batch, const schema::ClipRecord& clip) {
  std::uint32_t tracks = 0, floats = 0, colors = 0;
  for (const std::uint32_t part : parts_of(batch)) {
    if (part >> schema::output_shift > clip.target_count()) return false;
    const auto has = [part](Channel channel) { return part >> static_cast<unsigned>(channel) & 1; };
    const std::uint32_t pairs = has(Channel::x) + has(Channel::scale_x);
    const std::uint32_t scalars = has(Channel::angle) + has(Channel::alpha);
    tracks += pairs + scalars + has(Channel::red);
    floats += 2 * pairs + scalars;
    colors += has(Channel::red);
  }
  for (const std::uint32_t single : singles_of(batch)) {
    const std::uint32_t outputs =
        (single & schema::single_is_value) != 0 ? clip.value_count() : clip.target_count() + 1;
    if (single >> schema::output_shift >= outputs || (single & schema::single_channel_mask) >= channel_count)
      return false;
    tracks += 1;
    floats += floats_per_key(single);
  }
  if (tracks > schema::max_batch_tracks || batch.lane_count() != (batch.shared_keys() == 0 ? tracks : 1)) return false;
  return batch.shared_keys() == 0 || (floats == batch.row_floats() && colors == batch.row_colors());
}

/// `room` is the bytes from the batch's start to the end of the programs.
bool verify_batch(const schema::Batch& batch, std::uint64_t room, const schema::ClipRecord& clip) {
  constexpr std::uint64_t word = 4;
  if (room < sizeof batch || batch.size() > room || (batch.size() | batch.colors() | batch.floats()) % word != 0) {
    return false;
  }
  std::uint64_t end = sizeof batch + word * (batch.part_count() + batch.single_count());
  if (end != batch.timeline() || end > batch.colors() || batch.colors() > batch.floats() ||
      batch.floats() > batch.size())
    return false;
  const std::uint64_t floats = (batch.size() - batch.floats()) / word;
  if (!verify_outputs(batch, clip) || !all_within(floats_of(batch), floats, schema::max_float)) return false;

  if (const std::uint64_t keys = batch.shared_keys(); keys != 0) {
    return end + keys * (word + sizeof(std::uint16_t)) <= batch.colors() && keys * batch.row_floats() <= floats &&
           keys * batch.row_colors() * word <= batch.floats() - batch.colors();
  }
  for (std::uint32_t first = 0; first < batch.lane_count(); first += schema::group_lanes) {
    if (end + word > batch.colors()) return false;
    const std::uint64_t steps = *at_byte<std::uint32_t>(&batch, static_cast<std::ptrdiff_t>(end));
    end += word +
           word * std::min(batch.lane_count() - first, schema::group_lanes) * (1 + steps * (schema::keys_per_step + 1));
  }
  return end <= batch.colors() && std::uint64_t{batch.last_word()} + schema::float_reach <= floats;
}

bool verify_events(const schema::Blob& blob, const schema::ClipRecord& clip) {
  const auto times = items(blob.event_times());
  if (std::uint64_t{clip.first_event()} + clip.event_count() > times.size()) return false;
  std::int64_t previous = 0;
  for (const std::int64_t time : times.subspan(clip.first_event(), clip.event_count())) {
    if (time < std::exchange(previous, time)) return false;
  }
  return previous <= clip.duration();
}

bool verify_record(const schema::Blob& blob, const schema::ClipRecord& clip) {
  const std::uint64_t outputs_end = std::uint64_t{clip.first_output()} + clip.target_count() +
                                    std::uint64_t{clip.value_count()} * schema::words_per_value;
  return clip.duration() > 0 && clip.duration() <= schema::max_duration && clip.time_shift() < 32 &&
         clip.duration() >> clip.time_shift() == clip.end_time() && clip.end_time() < schema::never &&
         clip.batch_count() > 0 && clip.speed() >= 0 && is_finite(clip.speed()) &&
         clip.loop() <= static_cast<unsigned>(Loop::pingpong) && outputs_end <= blob.outputs()->size() &&
         std::uint64_t{clip.target_count()} + clip.value_count() <= 2 * schema::max_outputs;
}

bool verify_cycle(const schema::Blob& blob, const schema::Cycle& cycle, const schema::ClipRecord& clip) {
  return cycle.flags() >> schema::cycle_start_shift <= items_if_any(blob.cycle_starts()).size() &&
         cycle.target() <= clip.target_count() && cycle.frames_per_tick() >= 0 &&
         cycle.frames_per_tick() <= schema::max_frames_per_tick && cycle.first_frame() >= 0 && cycle.last_frame() >= -1;
}

/// Walks the programs in the order that they lie. They may not overlap, or the work would not be linear.
class ProgramWalk {
 public:
  ProgramWalk(const schema::Blob& blob, std::uint64_t start, std::uint64_t limit)
      : blob_(blob), end_(start), limit_(limit) {}

  /// Null if the program is faulty.
  const schema::ClipRecord* verify_next(std::uint32_t start) {
    if (start < end_ || start % 8 != 0 || start + std::uint64_t{sizeof(schema::ClipRecord)} > limit_) return nullptr;
    const auto& clip = at<schema::ClipRecord>(start);
    const std::uint64_t before = std::uint64_t{clip.cycle_count()} * sizeof(schema::Cycle) +
                                 (has_details(clip) ? sizeof(schema::ClipDetails) : 0);
    if (before > start - end_ || clip.home() != start || !verify_record(blob_, clip)) return nullptr;
    end_ = start + sizeof clip;
    for (const schema::Cycle& cycle : cycles_of(clip)) {
      if (!verify_cycle(blob_, cycle, clip)) return nullptr;
    }
    for (std::uint32_t index = 0; index < clip.batch_count(); ++index) {
      const auto& batch = at<schema::Batch>(end_);
      if (!verify_batch(batch, limit_ - end_, clip)) return nullptr;
      end_ += batch.size();
    }
    return &clip;
  }

 private:
  template <class Record>
  const Record& at(std::uint64_t offset) const {
    return *at_byte<Record>(blob_.programs()->Data(), static_cast<std::ptrdiff_t>(offset));
  }

  const schema::Blob& blob_;
  std::uint64_t end_, limit_;
};

}  // namespace

bool verify_programs(const schema::Blob& blob, const std::byte* file) {
  const auto programs = items(blob.programs());
  if (programs.size() < sizeof(schema::Preamble) + schema::program_padding) return false;
  const std::uint64_t limit = programs.size() - schema::program_padding;
  const auto home = static_cast<std::size_t>(at_byte<std::byte>(programs.data(), 0) - file);
  const auto* preamble = at_byte<schema::Preamble>(programs.data(), 0);
  if (home % 8 != 0 || preamble->home() != home || preamble->piece_count() == 0) return false;
  const std::uint64_t curves_end = sizeof *preamble + std::uint64_t{preamble->piece_count()} * sizeof(Cubic);
  if (curves_end > limit ||
      !all_within(pieces_of(*preamble), std::size_t{preamble->piece_count()} * 4, schema::max_coefficient)) {
    return false;
  }
  const auto cycle_starts = items_if_any(blob.cycle_starts());
  const auto is_start = [](std::int64_t ticks) { return ticks >= 0 && ticks <= schema::max_duration; };
  if (!aligned(cycle_starts) || !std::ranges::all_of(cycle_starts, is_start)) return false;

  ProgramWalk walk(blob, curves_end, limit);
  std::uint32_t events = 0;
  for (const std::uint32_t start : items(blob.clips())) {
    const schema::ClipRecord* clip = walk.verify_next(start);
    if (clip == nullptr || clip->first_event() != events || !verify_events(blob, *clip)) return false;
    if (clip->target_count() > blob.targets()->size() || clip->value_count() > blob.values()->size()) return false;
    events += clip->event_count();
  }
  // A side program's events are never read: the runtime takes those of its clip.
  return std::ranges::all_of(items_if_any(blob.side_programs()),
                             [&walk](std::uint32_t start) { return walk.verify_next(start) != nullptr; });
}

}  // namespace anim::detail
