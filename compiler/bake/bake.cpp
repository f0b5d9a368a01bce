#include "bake/bake.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <set>

#include "bake/event_data.hpp"
#include "bake/lower.hpp"
#include "bake/tables.hpp"

namespace animc {
namespace {

constexpr double ticks_per_second = anim::Ticks::period::den;

template <class Item>
void sort_distinct(std::vector<Item>& items) {
  std::sort(items.begin(), items.end());
  items.erase(std::unique(items.begin(), items.end()), items.end());
}

template <class Item, class Key>
std::uint32_t index_in(const std::vector<Item>& sorted, const Key& key) {
  return static_cast<std::uint32_t>(std::lower_bound(sorted.begin(), sorted.end(), key) - sorted.begin());
}

template <class Item>
std::uint32_t count_of(const std::vector<Item>& items) {
  return static_cast<std::uint32_t>(items.size());
}

class Baker {
 public:
  Baker(const ClipSet& clips, std::vector<BakeFault>& faults)
      : clips_(clips), faults_(faults), symbols_(clips, faults), curves_(faults), data_(symbols_) {}

  std::vector<std::byte> run() {
    const std::size_t least_size = bake_eases();
    if (!faults_.empty() || is_oversized(least_size)) return {};
    tables_.programs.reserve(least_size);  // Four bytes for each that is certain, and untouched pages cost nothing.
    const std::vector<float>& coefficients = curves_.coefficients();
    append(tables_.programs, schema::Preamble(0, count_of(coefficients) / 4, 0));
    for (const float coefficient : coefficients) append(tables_.programs, coefficient);
    for (const Clip& clip : clips_.clips) {
      add_clip(clip);
      if (is_oversized(tables_.size_bound())) return {};
    }
    tables_.programs.resize(tables_.programs.size() + schema::program_padding / 4);
    symbols_.write(clips_, tables_.symbols, tables_.text);
    tables_.data = data_.table();
    for (const std::string_view name : all_targets_) tables_.targets.push_back(symbols_[name]);
    for (const std::string& name : all_values_) tables_.values.push_back(symbols_[name]);
    for (const std::string_view name : all_hooks_) tables_.hooks.push_back(symbols_[name]);
    return faults_.empty() && !is_oversized(tables_.size_bound()) ? serialize(tables_) : std::vector<std::byte>();
  }

 private:
  bool is_oversized(std::size_t bytes) {
    if (bytes <= schema::max_blob_size) return false;
    faults_.push_back({BakeFault::Kind::blob_size, {}, "the blob would be past the limit of 2 GiB"});
    return true;
  }

  /// Gives about the least size that the keys can take, so that too many are refused before any is built.
  std::size_t bake_eases() {
    constexpr std::size_t bytes_per_key = 8, bytes_per_piece = 22;
    std::size_t bytes = 0;
    for (const Clip& clip : clips_.clips) {
      for (const Track& track : clip.tracks) {
        for (std::size_t key = 0; key < segment_count(track); ++key) {
          const Ease* ease = track.keys[key].ease;
          const BakedEase& baked = curves_[ease];
          const std::size_t pieces = baked.in_table ? 0 : baked.pieces.size() + ease->steps;
          bytes += baked.stages.empty() ? bytes_per_key + pieces * bytes_per_piece * width(track.type)
                                        : baked.stages.size() * bytes_per_key;
        }
      }
    }
    return bytes;
  }

  void add_clip(const Clip& clip) {
    Words& programs = tables_.programs;
    programs.resize(programs.size() + programs.size() % 2);
    const std::uint32_t first_output = count_of(tables_.outputs), first_event = count_of(tables_.event_times);
    const TimeGrid grid(clip.duration);
    if (!add_outputs(clip)) return;
    add_events(clip, grid);

    lanes_.clear();
    std::uint32_t cycle_count = 0;
    anim::Channels own_channels = 0;
    for (const Track& track : clip.tracks) {
      const std::uint32_t target = track.target.empty() ? 0 : 1 + index_in(targets_, track.target);
      if (target == 0 && !has_value_name(track.type)) own_channels |= channels_of(track.type);
      if (const auto& cycle = track.cycle) {
        append(programs, schema::Cycle(std::min(cycle->fps / ticks_per_second, schema::max_frames_per_tick),
                                       cycle->from, cycle->to, target, cycle->once ? 1 : 0));
        ++cycle_count;
        continue;
      }
      try {
        lower(clip, track, has_value_name(track.type) ? index_in(values_, full_value_name(track)) : target, symbols_,
              curves_, lanes_);
      } catch (const Unbakeable& reason) {
        faults_.push_back({BakeFault::Kind::curve, track.place,
                           fmt::format("a segment of this track cannot be baked: it {}", reason.what())});
      }
    }
    if (!faults_.empty()) return;
    const std::size_t record = append(programs, schema::ClipRecord{});
    const auto home = static_cast<std::uint32_t>(record * 4);
    tables_.clips.push_back(home);
    const std::uint32_t batch_count = append_batches(lanes_, programs);
    overwrite(programs, record,
              schema::ClipRecord(grid.duration(), home, batch_count, cycle_count, grid.end(),
                                 static_cast<std::uint8_t>(grid.shift()), static_cast<std::uint8_t>(clip.loop),
                                 static_cast<std::uint16_t>(own_channels), count_of(targets_), count_of(values_),
                                 first_output, first_event, count_of(clip.events), symbols_[clip.name],
                                 symbols_[clip.next], clip.speed));
  }

  /// Numbers the clip's targets and values in order of name.
  bool add_outputs(const Clip& clip) {
    targets_.clear();
    values_.clear();
    for (const Track& track : clip.tracks) {
      if (!track.target.empty()) targets_.emplace_back(track.target);
      if (has_value_name(track.type)) values_.push_back(full_value_name(track));
    }
    sort_distinct(targets_);
    sort_distinct(values_);
    if (std::max(targets_.size(), values_.size()) >= schema::max_outputs) {
      faults_.push_back({BakeFault::Kind::blob_size, clip.place,
                         fmt::format("the clip is past the limit of {} targets or values", schema::max_outputs - 1)});
      return false;
    }
    all_targets_.insert(targets_.begin(), targets_.end());
    all_values_.insert(values_.begin(), values_.end());
    for (const std::string_view target : targets_) tables_.outputs.push_back(symbols_[target]);
    const std::size_t first_value = tables_.outputs.size();
    tables_.outputs.resize(first_value + values_.size() * schema::words_per_value);
    for (const Track& track : clip.tracks) {
      if (!has_value_name(track.type)) continue;
      const std::string name = full_value_name(track);
      overwrite(tables_.outputs, first_value + std::size_t{index_in(values_, name)} * schema::words_per_value,
                std::array{symbols_[name], symbols_[track.name], symbols_[track.target]});
    }
    return true;
  }

  void add_events(const Clip& clip, const TimeGrid& grid) {
    for (const Event& event : clip.events) {
      const std::array cue{symbols_[event.name], symbols_[event.hook], event.data ? data_.add(*event.data) : 0};
      const auto [entry, is_new] = cues_.try_emplace(cue, count_of(tables_.cues));
      if (is_new) tables_.cues.emplace_back(cue[0], cue[1], cue[2]);
      if (is_new && !event.hook.empty()) all_hooks_.insert(event.hook);
      tables_.event_times.push_back(std::min(to_ticks(event.at), grid.duration()));
      tables_.event_cues.push_back(entry->second);
    }
  }

  const ClipSet& clips_;
  std::vector<BakeFault>& faults_;
  Symbols symbols_;
  CurveTable curves_;
  EventData data_;
  Tables tables_;
  std::map<std::array<std::uint32_t, 3>, std::uint32_t> cues_;
  std::set<std::string_view> all_targets_, all_hooks_;
  std::set<std::string> all_values_;

  // Of the present clip.
  Lanes lanes_;
  std::vector<std::string_view> targets_;
  std::vector<std::string> values_;
};

}  // namespace

Baked bake(const ClipSet& clips) {
  Baked baked;
  baked.blob = Baker(clips, baked.faults).run();
  return baked;
}

}  // namespace animc
