#include "bake/bake.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <set>

#include "bake/art.hpp"
#include "bake/blends.hpp"
#include "bake/lower.hpp"
#include "bake/programs.hpp"
#include "bake/spans.hpp"

namespace animc {
namespace {

/// What has been written for one clip.
struct BakedClip {
  Program plain, rig, motion;
  std::uint32_t first_event = 0;
  SpanRange spans;

  /// The program that a player with a rig, or one without, plays.
  const Program& played_by(ProgramKind kind) const { return kind == ProgramKind::rig && rig.home != 0 ? rig : plain; }
};

class Baker {
 public:
  Baker(const ClipSet& set, std::vector<BakeFault>& faults)
      : set_(set),
        faults_(faults),
        symbols_(set, faults),
        curves_(faults),
        data_(symbols_),
        programs_(set, symbols_, curves_, tables_, faults) {}

  std::vector<std::byte> run() {
    const std::size_t least_size = bake_eases();
    if (!faults_.empty() || is_oversized(least_size + image_bytes()) || !add_programs(least_size)) return {};
    for (std::size_t index = 0; index < baked_.size(); ++index) {
      write_details(index, ProgramKind::plain);
      if (baked_[index].rig.home != 0) write_details(index, ProgramKind::rig);
    }
    add_masks();
    add_art(set_, symbols_, open_windows(), tables_.art);
    add_names();
    return is_oversized(tables_.size_bound()) ? std::vector<std::byte>() : serialize(tables_);
  }

 private:
  bool is_oversized(std::size_t bytes) {
    if (bytes <= schema::max_blob_size) return false;
    faults_.push_back({BakeFault::Kind::blob_size, {}, "the blob would be past the limit of 2 GiB"});
    return true;
  }

  std::size_t image_bytes() const {
    std::size_t bytes = 0;
    for (const Image& image : set_.images) bytes += image.bytes.size();
    return bytes;
  }

  /// Fills the table of curves, which lies before the programs. Gives about the least size that the keys can take.
  std::size_t bake_eases() {
    constexpr std::size_t bytes_per_key = 8;
    std::size_t bytes = 0;
    for (const Clip& clip : set_.clips) {
      for (const Track& track : clip.tracks) {
        for (std::size_t key = 0; key < segment_count(track); ++key) curves_[track.keys[key].ease];
        bytes += segment_count(track) * bytes_per_key;
      }
    }
    return bytes;
  }

  /// Tells whether there was no fault.
  bool add_programs(std::size_t least_size) {
    Words& words = tables_.programs;
    words.reserve(least_size);  // Four bytes for each that is certain, and untouched pages cost nothing.
    const std::vector<float>& coefficients = curves_.coefficients();
    append(words, schema::Preamble(0, count_of(coefficients) / 4, 0));
    for (const float coefficient : coefficients) append(words, coefficient);
    const auto must_stop = [&] { return programs_.is_exhausted() || is_oversized(std::span(words).size_bytes()); };

    baked_.reserve(set_.clips.size());
    for (const Clip& clip : set_.clips) {
      add_clip(clip);
      if (must_stop()) return false;
    }
    for (std::size_t index = 0; index < baked_.size(); ++index) {
      const Clip& clip = set_.clips[index];
      BakedClip& baked = baked_[index];
      if (baked.plain.details_word == 0) continue;
      baked.rig = add_side_program(clip, ProgramKind::rig, baked.first_event);
      baked.motion = add_side_program(clip, ProgramKind::motion, baked.first_event);
      if (must_stop()) return false;
    }
    words.resize(words.size() + schema::program_padding / 4);
    return faults_.empty();
  }

  void add_clip(const Clip& clip) {
    BakedClip& baked = baked_.emplace_back();
    baked.first_event = count_of(tables_.event_times);
    add_events(clip);
    baked.spans = add_spans(clip, symbols_, data_, tables_.spans);
    if (baked.spans.open_windows > max_open_windows) {
      faults_.push_back({BakeFault::Kind::blob_size, clip.place,
                         fmt::format("the clip is past the limit of {} windows at one time", max_open_windows)});
    }
    baked.plain = programs_.add(clip, ProgramKind::plain, baked.first_event);
    tables_.clips.push_back(baked.plain.home);
    all_targets_.insert(programs_.outputs().targets().begin(), programs_.outputs().targets().end());
    for (const Outputs::Value& value : programs_.outputs().values()) all_values_.insert(value.full_name);
    if (clip.blend) all_parameters_.insert(clip.blend->parameters.begin(), clip.blend->parameters.end());
  }

  Program add_side_program(const Clip& clip, ProgramKind kind, std::uint32_t first_event) {
    if (!has_side_program(set_, clip, kind)) return {};
    const Program program = programs_.add(clip, kind, first_event);
    tables_.side_programs.push_back(program.home);
    return program;
  }

  void add_events(const Clip& clip) {
    for (const Event& event : clip.events) {
      const std::array cue{symbols_[event.name], symbols_[event.hook], event.data ? data_.add(*event.data) : 0};
      const auto [entry, is_new] = cues_.try_emplace(cue, count_of(tables_.cues));
      if (is_new) tables_.cues.emplace_back(cue[0], cue[1], cue[2]);
      if (is_new && !event.hook.empty()) all_hooks_.insert(event.hook);
      tables_.event_times.push_back(to_ticks(event.at));
      tables_.event_cues.push_back(entry->second);
    }
  }

  /// Details name other programs, so they are written when all those are in place.
  void write_details(std::size_t index, ProgramKind kind) {
    const Clip& clip = set_.clips[index];
    BakedClip& baked = baked_[index];
    const Program& program = baked.played_by(kind);
    if (program.details_word == 0) return;
    SpanRange& spans = baked.spans;
    if (clip.blend) {
      const std::vector<const Clip*> points = played_clips(set_, clip);
      std::vector<std::uint32_t> homes;
      for (const Clip* point : points) {
        const BakedClip& baked_point = baked_[static_cast<std::size_t>(point - set_.clips.data())];
        homes.push_back(baked_point.played_by(kind).home);
        spans.open_windows = std::max(spans.open_windows, baked_point.spans.open_windows);
      }
      add_blend(*clip.blend, points, homes, kind, symbols_, tables_.blends);
    }
    overwrite(tables_.programs, program.details_word,
              schema::ClipDetails(kind == ProgramKind::plain ? baked.rig.home : 0, baked.motion.home,
                                  clip.blend ? count_of(tables_.blends.list) : 0, spans.first_window,
                                  spans.window_count, spans.open_windows, spans.first_marker, spans.marker_count,
                                  program.first_arc, program.arc_count));
  }

  std::vector<std::uint32_t> open_windows() const {
    std::vector<std::uint32_t> counts(baked_.size());
    std::ranges::transform(baked_, counts.begin(), [](const BakedClip& clip) { return clip.spans.open_windows; });
    return counts;
  }

  void add_masks() {
    std::vector<schema::MaskEntry>& entries = tables_.masks.entries;
    for (const Mask& mask : set_.masks) {
      const std::uint32_t first = count_of(entries);
      for (const auto& [path, weight] : mask.weights) entries.emplace_back(path == "." ? 0 : symbols_[path], weight);
      std::ranges::sort(entries.begin() + first, entries.end(), {}, &schema::MaskEntry::path);
      tables_.masks.list.emplace_back(symbols_[mask.name], first, count_of(entries) - first);
    }
  }

  void add_names() {
    symbols_.write(set_, tables_.symbols, tables_.text);
    tables_.data = data_.table();
    for (const std::string_view name : all_targets_) tables_.targets.push_back(symbols_[name]);
    for (const std::string& name : all_values_) tables_.values.push_back(symbols_[name]);
    for (const std::string_view name : all_hooks_) tables_.hooks.push_back(symbols_[name]);
    for (const std::string_view name : all_parameters_) tables_.blends.parameters.push_back(symbols_[name]);
  }

  const ClipSet& set_;
  std::vector<BakeFault>& faults_;
  Symbols symbols_;
  CurveTable curves_;
  EventData data_;
  Tables tables_;
  ProgramWriter programs_;
  std::vector<BakedClip> baked_;  // One for each clip.
  std::map<std::array<std::uint32_t, 3>, std::uint32_t> cues_;
  std::set<std::string_view> all_targets_, all_hooks_, all_parameters_;
  std::set<std::string> all_values_;
};

}  // namespace

Baked bake(const ClipSet& clips) {
  Baked baked;
  baked.blob = Baker(clips, baked.faults).run();
  return baked;
}

}  // namespace animc
