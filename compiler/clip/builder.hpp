// Tree -> model: validates, resolves, sorts and clamps.
#pragma once

#include <deque>

#include "clip/keys.hpp"
#include "read/reader.hpp"

namespace animc {

inline constexpr double max_duration_ms = 24.0 * 60 * 60 * 1000;

class ClipSetBuilder : public ClipSink {
 public:
  explicit ClipSetBuilder(Diagnostics& diagnostics) : diagnostics_(diagnostics) {}

  void add_clip(std::string_view name, Place place, const Node& spec) override;
  void check_unnamed_clip(std::uint32_t file, const Node& spec) override;

  /// Checks what depends on other clips, and gives them all. After an error they lack their faulty parts.
  /// Without `has_all_names`, as after a syntax error, a `next` that names no clip is not reported.
  ClipSet finish(bool has_all_names);

 private:
  struct Draft {
    Clip clip;  ///< Its `place` is that of its name.
    Place next_place;
  };

  void read_clip(const Checker& check, const Node& spec, Draft& draft);
  void check_next(const std::vector<Draft*>& sorted, bool has_all_names);

  Diagnostics& diagnostics_;
  EaseTable eases_;
  KeyReader keys_{eases_};
  std::deque<Draft> drafts_;
};

}  // namespace animc
