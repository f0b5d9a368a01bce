// A rig never fails a build. What it cannot draw, find or afford is gathered into one note for each file.
#pragma once

#include <compare>
#include <cstddef>
#include <cstdint>
#include <map>
#include <set>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "read/reader.hpp"

namespace animc::godot {

/// It reads "rigs lack <what> '<name>' (<reason>)".
struct Omission {
  std::string what, name, reason;

  auto operator<=>(const Omission&) const = default;  // NOLINT(modernize-use-nullptr)
};

class Omissions {
 public:
  /// The note is placed at the first of them.
  void add(std::uint32_t offset, const Omission& omission);
  void report(const Reading& reading) const;

 private:
  std::set<Omission> seen_;
  std::vector<std::vector<const Omission*>> groups_;  // Those of a group differ only in name.
  std::map<std::pair<std::string_view, std::string_view>, std::size_t> group_indices_;
  std::uint32_t offset_ = 0;
};

/// Gives up on the scene, rig, sheet or track in hand.
struct TooLarge {
  std::string limit;  ///< Follows "past the limit of".
};

/// Instances let a few bytes stand for many nodes. This keeps the work on all rigs linear in the size of the sources.
class RigBudget {
 public:
  /// `counted` names what it is spent on.
  explicit RigBudget(std::string_view counted) : counted_(counted) {}

  void allow_for(std::size_t source_bytes) { left_ += source_bytes / 8; }
  /// A step is about one node, part, frame or key. Throws TooLarge.
  void spend(std::size_t steps);
  void spend_bytes(std::size_t count) { spend(1 + count / 64); }

 private:
  std::string_view counted_;
  std::size_t left_ = 1'000'000;
};

/// Runs `work`, and notes that something is missing if it is past a limit.
template <class Work>
void if_affordable(Omissions& omissions, std::uint32_t offset, std::string_view what, std::string_view name,
                   Work work) {
  try {
    work();
  } catch (const TooLarge& excess) {
    omissions.add(offset, {std::string(what), std::string(name), "it is past the limit of " + excess.limit});
  }
}

}  // namespace animc::godot
