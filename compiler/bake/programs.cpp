#include "bake/programs.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "bake/blends.hpp"
#include "bake/lower.hpp"
#include "report/diagnostics.hpp"

namespace animc {

bool has_side_program(const ClipSet& set, const Clip& clip, ProgramKind kind) {
  if (!clip.blend || kind == ProgramKind::motion) return has_program(clip, kind);
  return std::ranges::any_of(played_clips(set, clip), [kind](const Clip* point) { return has_program(*point, kind); });
}

Program ProgramWriter::add(const Clip& clip, ProgramKind kind, std::uint32_t first_event) {
  const std::vector<const Clip*> played = played_clips(set_, clip);
  outputs_.gather(played, kind);
  const std::uint32_t first_output = count_of(tables_.outputs);
  if (!add_outputs(clip)) return {};

  Program program{.first_arc = count_of(tables_.arcs)};
  add_arcs();
  program.arc_count = count_of(tables_.arcs) - program.first_arc;
  const bool has_details = kind != ProgramKind::motion &&
                           (clip.blend || program.arc_count > 0 || !clip.windows.empty() || !clip.markers.empty() ||
                            has_program(clip, ProgramKind::rig) || has_program(clip, ProgramKind::motion));
  Words& words = tables_.programs;
  words.resize(words.size() + words.size() % 2);
  if (has_details) program.details_word = append(words, schema::ClipDetails{});

  lanes_.clear();
  std::uint32_t cycle_count = 0;
  anim::Channels own_channels = has_details ? schema::has_details : 0;
  for (const Track* track : outputs_.tracks()) {
    if (track->target.empty() && !writes_value(track->type)) own_channels |= channels_of(track->type);
    if (clip.blend || is_exhausted_) continue;
    track->cycle ? add_cycle(*track, kind) : add_lanes(clip, *track);
    cycle_count += track->cycle ? 1 : 0;
  }
  if (!faults_.empty()) return {};

  const TimeGrid grid(clip.blend ? blend_duration(played) : clip.duration);
  const std::size_t record = append(words, schema::ClipRecord{});
  program.home = static_cast<std::uint32_t>(record * 4);
  const std::uint32_t batch_count = append_batches(lanes_, words);
  overwrite(words, record,
            schema::ClipRecord(grid.duration(), program.home, batch_count, cycle_count, grid.end(),
                               static_cast<std::uint8_t>(grid.shift()), static_cast<std::uint8_t>(clip.loop),
                               static_cast<std::uint16_t>(own_channels), count_of(outputs_.targets()),
                               count_of(outputs_.values()), first_output, first_event,
                               kind == ProgramKind::motion ? 0 : count_of(clip.events), symbols_[clip.name],
                               symbols_[clip.next], clip.speed));
  return program;
}

bool ProgramWriter::add_outputs(const Clip& clip) {
  if (std::max(outputs_.targets().size(), outputs_.values().size()) >= schema::max_outputs) {
    faults_.push_back({BakeFault::Kind::blob_size, clip.place,
                       fmt::format("the clip is past the limit of {} targets or values", schema::max_outputs - 1)});
    return false;
  }
  if (const Track* sheet = outputs_.clashing_sheet()) {
    faults_.push_back(
        {BakeFault::Kind::name_clash, sheet->place,
         fmt::format("the blob calls this track's sheet {}, which is also a value's name; rename the value",
                     quote(full_value_name(*sheet)))});
    return false;
  }
  for (const std::string_view target : outputs_.targets()) tables_.outputs.push_back(symbols_[target]);
  for (const auto& [full_name, track] : outputs_.values()) {
    tables_.outputs.insert(tables_.outputs.end(),
                           {symbols_[full_name], symbols_[track->name], symbols_[track->target]});
  }
  return true;
}

/// In order of output. Where the points of a blend disagree, the first one's modulo counts.
void ProgramWriter::add_arcs() {
  std::map<std::uint32_t, const Track*> by_output;
  for (const Track* track : outputs_.tracks()) {
    if (track->modulo > 0) by_output.emplace(outputs_.of(*track), track);
  }
  for (const auto& [output, track] : by_output) {
    tables_.arcs.emplace_back(output, std::countr_zero(channels_of(track->type)), static_cast<float>(track->modulo));
  }
}

void ProgramWriter::add_cycle(const Track& track, ProgramKind kind) {
  const FrameCycle cycle = track.cycle.value_or(FrameCycle{});
  std::uint32_t flags = (cycle.once ? schema::cycle_once : 0) | (track.overhang ? schema::cycle_is_cut : 0);
  if (cycle.start > 0) {
    tables_.cycle_starts.push_back(to_ticks(cycle.start));
    flags |= count_of(tables_.cycle_starts) << schema::cycle_start_shift;
  }
  std::int32_t last = cycle.to;
  if (const std::size_t sheet = index_by_name(set_.sheets, track.sheet);
      kind == ProgramKind::rig && sheet < set_.sheets.size()) {
    const auto last_of_sheet = static_cast<std::int32_t>(set_.sheets[sheet].frames.size()) - 1;
    last = last < 0 ? last_of_sheet : std::min(last, last_of_sheet);
  }
  append(tables_.programs, schema::Cycle(std::min(cycle.fps / anim::Ticks::period::den, schema::max_frames_per_tick),
                                         cycle.from, last, outputs_.of_target(track.target), flags));
}

void ProgramWriter::add_lanes(const Clip& clip, const Track& track) {
  const std::uint32_t output =
      writes_value(track.type) ? outputs_.value_index(full_value_name(track)) : outputs_.of_target(track.target);
  lanes_.allow_for(track.keys.size() * width(track.type));
  try {
    lower(clip, track, output, symbols_, curves_, lanes_);
  } catch (const Unbakeable& reason) {
    faults_.push_back({BakeFault::Kind::curve, track.place,
                       fmt::format("a segment of this track cannot be baked: it {}", reason.what())});
  } catch (const TooManyKeys&) {
    is_exhausted_ = true;
    faults_.push_back({BakeFault::Kind::blob_size, track.place,
                       fmt::format("with this track, the build's curves unroll past the limit of {} pieces and {} for "
                                   "each number in a key; use fewer steps",
                                   max_unrolled_keys, unrolled_keys_per_number)});
  }
}

}  // namespace animc
