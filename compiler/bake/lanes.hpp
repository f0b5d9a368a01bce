// A lane is a track as the runtime plays it: key times on the clip's grid, a curve for each key, and raw values.
#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <span>
#include <vector>

#include "anim/time.hpp"
#include "layout.hpp"

namespace animc {

namespace schema = anim::schema;

/// Rounds as the runtime's clock does, so that a key and a seek to its time agree.
inline std::int64_t to_ticks(double ms) { return anim::Time(anim::Milliseconds(ms)).ticks(); }

/// Key times are ticks, shifted right until the clip's end fits 31 bits. Rounding down never makes a key late.
class TimeGrid {
 public:
  explicit TimeGrid(double duration_ms) : duration_(std::max<std::int64_t>(to_ticks(duration_ms), 1)) {
    while (duration_ >> shift_ >= schema::never) ++shift_;
  }

  std::int64_t duration() const { return duration_; }
  unsigned shift() const { return shift_; }
  std::int32_t end() const { return static_cast<std::int32_t>(duration_ >> shift_); }
  std::int32_t operator()(double ms) const {
    return static_cast<std::int32_t>(std::min(to_ticks(ms), duration_) >> shift_);
  }

 private:
  std::int64_t duration_;
  unsigned shift_ = 0;
};

/// Its first key is at 0 and its last at the clip's end.
struct Lane {
  std::uint32_t output;  ///< A part word with one track's channels, or a single word.
  bool is_single;
  bool is_color;
  std::uint32_t stride;  ///< Words for each key.
  std::size_t first_key = 0, key_count = 0, first_word = 0;
};

/// Eases, handles and moduli may unroll to this many keys in a build, beyond those that each written number allows.
inline constexpr std::int64_t max_unrolled_keys = 1 << 20, unrolled_keys_per_number = 64;

/// Thrown past that limit.
struct TooManyKeys {};

/// The lanes of one clip. The storage is kept from clip to clip.
class Lanes {
 public:
  void clear() {
    lanes_.clear();
    times_.clear();
    curves_.clear();
    words_.clear();
  }

  /// Lets the lanes grow for a track whose keys hold this many numbers.
  void allow_for(std::size_t numbers) { keys_left_ += static_cast<std::int64_t>(numbers) * unrolled_keys_per_number; }

  void start(Lane lane) {
    lane.first_key = times_.size();
    lane.first_word = words_.size();
    lanes_.push_back(lane);
  }

  /// Adds to the lane last started, in order of time. Of keys at one time only the first and last can ever show.
  void add_key(std::int32_t time, std::uint16_t curve, const std::uint32_t* words) {
    if (--keys_left_ < 0) throw TooManyKeys();
    Lane& lane = lanes_.back();
    if (lane.key_count > 0 && times_.back() == time) {
      curves_.back() = schema::hold_curve;
      if (lane.key_count == 1 || times_[times_.size() - 2] == time ||
          curves_[curves_.size() - 2] == schema::hold_curve) {
        drop_key();
      }
    }
    ++lane.key_count;
    times_.push_back(time);
    curves_.push_back(curve);
    for (std::uint32_t word = 0; word < lane.stride; ++word) words_.push_back(words[word]);
  }

  void drop_key() {
    --lanes_.back().key_count;
    times_.pop_back();
    curves_.pop_back();
    words_.resize(words_.size() - lanes_.back().stride);
  }

  std::span<Lane> all() { return lanes_; }
  std::span<const std::int32_t> times(const Lane& lane) const { return {&times_[lane.first_key], lane.key_count}; }
  std::span<const std::uint16_t> curves(const Lane& lane) const { return {&curves_[lane.first_key], lane.key_count}; }
  std::span<const std::uint32_t> words(const Lane& lane) const {
    return {&words_[lane.first_word], lane.key_count * lane.stride};
  }

 private:
  std::vector<Lane> lanes_;
  std::vector<std::int32_t> times_;
  std::vector<std::uint16_t> curves_;
  std::vector<std::uint32_t> words_;
  std::int64_t keys_left_ = max_unrolled_keys;
};

}  // namespace animc
