// The blob's table of distinct strings.
#pragma once

#include <deque>
#include <string>
#include <string_view>
#include <vector>

#include "bake/bake.hpp"
#include "clip/track_types.hpp"
#include "layout.hpp"

namespace animc {

class Symbols {
 public:
  /// Gathers every string of the set. It keeps views into it.
  Symbols(const ClipSet& clips, std::vector<BakeFault>& faults);

  /// The string is one of the set's.
  std::uint32_t operator[](std::string_view text) const { return text.empty() ? 0 : find(text); }

  /// `records` ends with the one that marks the end of `text`.
  void write(const ClipSet& clips, std::vector<anim::schema::Symbol>& records, std::vector<std::uint8_t>& text) const;

 private:
  struct Entry {
    std::uint64_t hash;
    std::string_view text;
    Place place;
  };

  std::uint32_t find(std::string_view text) const;
  void add(std::string_view text, Place place) {
    if (!text.empty()) insert(text, place);
  }
  void insert(std::string_view text, Place place);
  void add_clip(const Clip& clip);
  void add_rig(const Rig& rig);

  std::vector<Entry> entries_;
  std::array<std::uint32_t, 1021> recent_{};
  std::deque<std::string> joined_names_;
};

}  // namespace animc
