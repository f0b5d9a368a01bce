#pragma once

#include <vector>

#include "clip/checker.hpp"
#include "clip/known_names.hpp"

namespace animc {

/// The masks of one build.
class MaskList {
 public:
  void add(const Checker& file_check, std::string_view name, Place place, const Node& spec);

  /// Moves them into a set that has its clips and rigs, and warns of entries that cover none of their targets or parts.
  void finish(ClipSet& set, bool has_all_names, Diagnostics& diagnostics);

 private:
  struct Draft {
    Mask mask;
    std::vector<NameUse> entries;
  };

  std::map<std::string, Draft> drafts_;
};

}  // namespace animc
