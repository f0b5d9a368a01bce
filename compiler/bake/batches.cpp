#include "bake/batches.hpp"

#include <algorithm>
#include <tuple>

namespace animc {
namespace {

// Searching lanes costs the longest lane's keys for every lane, so lanes go with others of about their length. Past
// the last of these sizes, a binary search for each timeline is faster.
constexpr std::size_t short_lane_keys = 26, long_lane_keys = 64;
/// From this many tracks on one timeline, one search for them all beats a group of lanes.
constexpr std::size_t enough_to_share = 8;

/// The order in which the sampler takes a batch's tracks. A target's part words sort by channel.
bool in_sampling_order(const Lane& a, const Lane& b) {
  return std::tie(a.is_single, a.output, a.first_key) < std::tie(b.is_single, b.output, b.first_key);
}

class BatchWriter {
 public:
  BatchWriter(const Lanes& store, std::span<const Lane> lanes, Words& words)
      : store_(store), lanes_(lanes), words_(words), start_(append(words, schema::Batch{})) {}

  void write(bool shared) {
    write_outputs();
    const auto timeline = static_cast<std::uint16_t>(size());
    shared ? write_shared_timeline() : write_lane_timeline();
    const std::uint32_t colors = size();
    shared ? write_rows(true) : write_tracks(true);
    const std::uint32_t floats = size();
    shared ? write_rows(false) : write_tracks(false);
    // The sampler holds every index, a colour's too, to where it can read four floats.
    const std::uint32_t color_count = (floats - colors) / 4, float_count = (size() - floats) / 4;
    const std::uint32_t last_word = std::max({color_count, float_count, 1U}) - 1;
    if (!shared) words_.resize(words_.size() - float_count + last_word + schema::float_reach);
    const std::uint32_t keys = shared ? static_cast<std::uint32_t>(lanes_.front().key_count) : 0;
    overwrite(words_, start_,
              schema::Batch(size(), colors, floats, keys, shared ? 0 : last_word, timeline,
                            static_cast<std::uint16_t>(shared ? float_count / keys : 0),
                            static_cast<std::uint8_t>(shared ? color_count / keys : 0), part_count_, single_count_,
                            static_cast<std::uint8_t>(shared ? 1 : lanes_.size())));
  }

 private:
  std::uint32_t size() const { return static_cast<std::uint32_t>((words_.size() - start_) * 4); }

  void write_outputs() {
    for (const Lane& lane : lanes_) {
      if (!lane.is_single && part_count_ > 0 && (words_.back() ^ lane.output) >> schema::output_shift == 0) {
        words_.back() |= lane.output;
      } else {
        words_.push_back(lane.output);
        ++(lane.is_single ? single_count_ : part_count_);
      }
    }
  }

  void write_shared_timeline() {
    const auto times = store_.times(lanes_.front());
    const auto curves = store_.curves(lanes_.front());
    words_.insert(words_.end(), times.begin(), times.end());
    const std::size_t first = words_.size();
    words_.resize(first + (curves.size() + 1) / 2);
    std::memcpy(&words_[first], curves.data(), curves.size_bytes());
  }

  void write_lane_timeline() {
    std::array<std::uint32_t, 2> bases{};  // In the floats, and in the colours.
    for (std::size_t first = 0; first < lanes_.size(); first += schema::group_lanes) {
      const auto group = lanes_.subspan(first, std::min<std::size_t>(schema::group_lanes, lanes_.size() - first));
      std::size_t inner_keys = 0;
      for (const Lane& lane : group) inner_keys = std::max(inner_keys, lane.key_count - 2);
      const std::size_t steps = (inner_keys + schema::keys_per_step - 1) / schema::keys_per_step;
      words_.push_back(static_cast<std::uint32_t>(steps));
      const std::size_t heads = words_.size();
      words_.resize(heads + group.size() * (1 + steps * (schema::keys_per_step + 1)));
      for (std::size_t index = 0; index < group.size(); ++index) {
        std::uint32_t& base = bases[group[index].is_color ? 1 : 0];
        write_column(group[index], base, steps, &words_[heads + index], group.size());
        base += static_cast<std::uint32_t>(store_.words(group[index]).size());
      }
    }
  }

  void write_column(const Lane& lane, std::uint32_t base, std::size_t steps, std::uint32_t* word,
                    std::size_t row) const {
    const auto times = store_.times(lane);
    const auto curves = store_.curves(lane);
    *word = base << schema::mark_bits | lane.stride << schema::mark_offset_shift | curves.front();
    for (std::uint32_t step = 0, key = 1; step < steps; ++step) {
      std::uint32_t marks = 0;
      for (std::uint32_t place = 0; place < schema::keys_per_step; ++place, ++key) {
        const bool is_inner = key + 1 < lane.key_count;
        *(word += row) = static_cast<std::uint32_t>(is_inner ? times[key] : schema::never);
        if (is_inner)
          marks |= (key * lane.stride << schema::mark_offset_shift | curves[key]) << place * schema::mark_bits;
      }
      *(word += row) = marks;
    }
  }

  void write_tracks(bool colors) {
    for (const Lane& lane : lanes_) {
      const auto words = store_.words(lane);
      if (lane.is_color == colors) words_.insert(words_.end(), words.begin(), words.end());
    }
  }

  void write_rows(bool colors) {
    for (std::size_t key = 0; key < lanes_.front().key_count; ++key) {
      for (const Lane& lane : lanes_) {
        if (lane.is_color != colors) continue;
        for (const std::uint32_t word : store_.words(lane).subspan(key * lane.stride, lane.stride))
          words_.push_back(word);
      }
    }
  }

  const Lanes& store_;
  std::span<const Lane> lanes_;
  Words& words_;
  std::size_t start_;
  std::uint8_t part_count_ = 0, single_count_ = 0;
};

/// Any order will do that brings equal timelines together.
int compare_timelines(const Lanes& store, const Lane& a, const Lane& b) {
  if (a.key_count != b.key_count) return a.key_count < b.key_count ? -1 : 1;
  const int times = std::memcmp(store.times(a).data(), store.times(b).data(), store.times(a).size_bytes());
  return times != 0 ? times : std::memcmp(store.curves(a).data(), store.curves(b).data(), store.curves(a).size_bytes());
}

}  // namespace

std::uint32_t append_batches(Lanes& lanes, Words& program) {
  std::uint32_t batch_count = 0;
  const auto write = [&](std::span<Lane> together, bool shared) {
    std::sort(together.begin(), together.end(), in_sampling_order);
    for (std::size_t first = 0; first < together.size(); first += schema::max_batch_tracks, ++batch_count) {
      const std::size_t count = std::min<std::size_t>(schema::max_batch_tracks, together.size() - first);
      BatchWriter(lanes, together.subspan(first, count), program).write(shared);
    }
  };

  // Lanes that get a shared batch leave; the others close up at the front, still in order of length.
  const std::span<Lane> all = lanes.all();
  std::sort(all.begin(), all.end(), [&](const Lane& a, const Lane& b) { return compare_timelines(lanes, a, b) < 0; });
  auto kept = all.begin();
  for (auto first = all.begin(); first != all.end();) {
    const auto after =
        std::find_if(first, all.end(), [&](const Lane& lane) { return compare_timelines(lanes, *first, lane) != 0; });
    if (static_cast<std::size_t>(after - first) >= enough_to_share || first->key_count > long_lane_keys) {
      write({first, after}, true);
    } else {
      for (auto lane = first; lane != after; ++lane) *kept++ = *lane;
    }
    first = after;
  }
  const auto first_long =
      std::find_if(all.begin(), kept, [](const Lane& lane) { return lane.key_count > short_lane_keys; });
  write({all.begin(), first_long}, false);
  write({first_long, kept}, false);
  if (all.empty()) BatchWriter(lanes, {}, program).write(false);
  return std::max(batch_count, 1U);
}

}  // namespace animc
