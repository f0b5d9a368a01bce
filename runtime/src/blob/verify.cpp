// FlatBuffers' verifier checks only the structure. This checks every index, order, range and alignment that the
// runtime relies on, but for those that it clamps as it goes: symbols, and the indices in lane timelines.
#include "blob/verify.hpp"

#include <algorithm>

#include "blob/access.hpp"
#include "sample/batch.hpp"
#include "sample/wide.hpp"

namespace anim::detail {
namespace {

/// False for NaN too.
bool all_within(const float* numbers, std::size_t count, float limit) {
  const Quad limits(limit);
  auto within = Quad(0.0F) <= limits;
  std::size_t index = 0;
  for (; index + 4 <= count; index += 4)
    within = within & (xsimd::abs(Quad::load_unaligned(numbers + index)) <= limits);
  for (; index < count; ++index) within = within & (xsimd::abs(Quad(numbers[index])) <= limits);
  return xsimd::all(within);
}

template <class Item>
bool aligned(std::span<const Item> list) {
  return list.empty() || reinterpret_cast<std::uintptr_t>(list.data()) % alignof(Item) == 0;
}

bool verify_symbols(const schema::Blob& blob) {
  const auto symbols = items(blob.symbols());
  const auto text = items(blob.text());
  if (!aligned(symbols) || symbols.size() < 2) return false;
  for (std::size_t index = 1; index < symbols.size(); ++index) {
    const std::uint32_t end = symbols[index].text();
    if (end <= symbols[index - 1].text() || end > text.size() || text[end - 1] != 0) return false;
  }
  return true;
}

bool verify_data(const schema::Blob& blob) {
  const auto data = items(blob.data());
  if (!aligned(data)) return false;
  std::uint64_t unclaimed = 0;  // No datum has two parents, so a walk over any of them is linear.
  for (const schema::Datum& datum : data) {
    const auto kind = static_cast<Data::Kind>(datum.kind());
    if (datum.kind() == 0 || datum.kind() > static_cast<unsigned>(Data::Kind::object)) return false;
    if (!is_finite(datum.number()) || datum.depth() > schema::max_data_depth) return false;
    if (kind < Data::Kind::array || datum.count() == 0) continue;
    if (datum.first() < unclaimed) return false;
    unclaimed = std::uint64_t{datum.first()} + datum.count();
    if (unclaimed > data.size()) return false;
    for (const schema::Datum& child : data.subspan(datum.first(), datum.count())) {
      if (child.depth() != datum.depth() + 1) return false;
    }
  }
  return true;
}

bool verify_cues(const schema::Blob& blob) {
  for (const schema::Cue& cue : items(blob.cues())) {
    if (cue.data() > blob.data()->size()) return false;
  }
  for (const std::uint32_t cue : items(blob.event_cues())) {
    if (cue >= blob.cues()->size()) return false;
  }
  return aligned(items(blob.event_times())) && blob.event_times()->size() == blob.event_cues()->size();
}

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
    floats += (single & schema::single_is_spline) != 0 ? 4 : 1;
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
         clip.target_count() <= blob.targets()->size() && clip.value_count() <= blob.values()->size() &&
         verify_events(blob, clip);
}

bool verify_cycle(const schema::Cycle& cycle, const schema::ClipRecord& clip) {
  return cycle.target() <= clip.target_count() && cycle.frames_per_tick() >= 0 &&
         cycle.frames_per_tick() <= schema::max_frames_per_tick && cycle.first_frame() >= 0 && cycle.last_frame() >= -1;
}

/// Programs and events may not overlap, or the work would not be linear.
bool verify_programs(const schema::Blob& blob, const std::byte* file) {
  const auto programs = items(blob.programs());
  if (programs.size() < sizeof(schema::Preamble) + schema::program_padding) return false;
  const std::uint64_t limit = programs.size() - schema::program_padding;
  const std::ptrdiff_t home = at_byte<std::byte>(programs.data(), 0) - file;
  const auto* preamble = at_byte<schema::Preamble>(programs.data(), 0);
  if (home % 8 != 0 || preamble->home() != home || preamble->piece_count() == 0) return false;
  std::uint64_t end = sizeof *preamble + std::uint64_t{preamble->piece_count()} * sizeof(Cubic);
  if (end > limit) return false;
  if (!all_within(pieces_of(*preamble), std::size_t{preamble->piece_count()} * 4, schema::max_coefficient))
    return false;

  std::uint32_t events = 0;
  for (const std::uint32_t start : items(blob.clips())) {
    if (start < end || start % 8 != 0 || start + std::uint64_t{sizeof(schema::ClipRecord)} > limit) return false;
    const auto& clip = *at_byte<schema::ClipRecord>(preamble, start);
    if (clip.cycle_count() > (start - end) / sizeof(schema::Cycle)) return false;
    if (clip.home() != start || clip.first_event() != events || !verify_record(blob, clip)) return false;
    end = start + sizeof clip;
    events += clip.event_count();
    for (const schema::Cycle& cycle : cycles_of(clip)) {
      if (!verify_cycle(cycle, clip)) return false;
    }
    for (std::uint32_t index = 0; index < clip.batch_count(); ++index) {
      const auto& batch = *at_byte<schema::Batch>(preamble, static_cast<std::ptrdiff_t>(end));
      if (!verify_batch(batch, limit - end, clip)) return false;
      end += batch.size();
    }
  }
  return true;
}

}  // namespace

bool verify(std::span<const std::byte> bytes) {
  flatbuffers::Verifier verifier(reinterpret_cast<const std::uint8_t*>(bytes.data()), bytes.size());
  if (!schema::VerifyBlobBuffer(verifier)) return false;
  const schema::Blob& blob = *schema::GetBlob(bytes.data());
  return verify_symbols(blob) && verify_data(blob) && verify_cues(blob) && verify_programs(blob, bytes.data());
}

}  // namespace anim::detail
