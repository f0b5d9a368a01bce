#include "read/godot/rig/shortfall.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

namespace animc::godot {
namespace {

constexpr std::size_t most_groups_shown = 24, most_names_shown = 3;

/// A long path loses its start, as its end says more.
std::string quote_path(std::string_view path) {
  constexpr std::size_t longest = 100;
  const std::size_t slash = path.size() > longest ? path.find('/', path.size() - longest) : std::string_view::npos;
  return slash == std::string_view::npos ? quote(path) : quote(fmt::format("...{}", path.substr(slash)));
}

std::string describe_group(const std::vector<const Omission*>& group) {
  const Omission& first = *group.front();
  std::string text = fmt::format("{} {}", first.what, quote_path(first.name));
  if (!first.reason.empty()) text += fmt::format(" ({})", first.reason);
  const std::size_t shown = std::min(group.size(), most_names_shown);
  for (std::size_t index = 1; index < shown; ++index) {
    text += (index == 1 ? ", likewise " : ", ") + quote_path(group[index]->name);
  }
  if (shown < group.size()) text += fmt::format(" and {} more", group.size() - shown);
  return text;
}

}  // namespace

void Omissions::add(std::uint32_t offset, const Omission& omission) {
  if (seen_.empty()) offset_ = offset;
  const auto [kept, is_new] = seen_.insert(omission);
  if (!is_new) return;
  const auto [group, is_first] = group_indices_.try_emplace({kept->what, kept->reason}, groups_.size());
  if (is_first) groups_.emplace_back();
  groups_[group->second].push_back(&*kept);
}

void Omissions::report(const Reading& reading) const {
  if (groups_.empty()) return;
  std::vector<std::string> clauses;
  std::size_t unnamed = 0;
  for (const auto& group : groups_) {
    if (clauses.size() < most_groups_shown) {
      clauses.push_back(describe_group(group));
    } else {
      unnamed += group.size();
    }
  }
  if (unnamed > 0) clauses.push_back(fmt::format("and {} more", unnamed));
  reading.report("godot-not-drawn", offset_, fmt::format("rigs lack {}", fmt::join(clauses, "; ")));
}

void RigBudget::spend(std::size_t steps) {
  if (steps > left_) {
    throw TooLarge{fmt::format("1,000,000 {} a build, plus one for every 8 bytes of its Godot sources", counted_)};
  }
  left_ -= steps;
}

}  // namespace animc::godot
