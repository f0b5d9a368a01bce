#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "clip/ease_table.hpp"
#include "clip/known_names.hpp"
#include "clip/timeline.hpp"

namespace animc {

/// Reads the `keys` of one track after another, and reuses its memory.
class KeyReader {
 public:
  /// The names of sheets that tracks use go to `sheet_uses`.
  KeyReader(EaseTable& eases, std::vector<NameUse>& sheet_uses) : eases_(eases), sheet_uses_(sheet_uses) {}

  std::vector<NameUse>& sheet_uses() const { return sheet_uses_; }

  /// Fills the keys, handles and labels of a track whose other fields are set. Keys that are events go to `events`.
  /// Tells whether any key was not an event, be it faulty.
  bool read(const Checker& check, const Node& keys, const Timeline& timeline, Track& track, std::vector<Event>& events);

  /// Finds what faults it can in the keys of a track whose type is faulty.
  void check_untyped(const Checker& check, const Node& keys, const Timeline& timeline);

 private:
  /// A key as written.
  struct Draft {
    double time;
    KeyValue value;
    EaseTable::Entry* ease;  ///< Null if the key has none.
    std::size_t extra;       ///< Its index in `labels_` or `handles_`.
  };

  void read_key(const Checker& check, const Fields& fields, const Timeline& timeline, const Track& track);
  void store(Track& track) const;

  EaseTable& eases_;
  std::vector<NameUse>& sheet_uses_;
  FieldSet fields_beside_v_, fields_without_v_;  // Those that a key of the present track can have.
  std::vector<Draft> drafts_;
  std::vector<std::string_view> labels_;
  std::vector<KeyHandles> handles_;  // The first is for keys that have none.
};

/// Reads keys that are all events.
void read_event_keys(const Checker& check, std::span<const Node> keys, const Timeline& timeline,
                     std::vector<Event>& events);

/// Such as "an 'alpha' track".
std::string describe_track(TrackKind kind);

}  // namespace animc
