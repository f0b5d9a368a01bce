#include "clip/mask.hpp"

#include <fmt/format.h>

#include <utility>

namespace animc {
namespace {

KnownNames targets_and_parts(const ClipSet& set) {
  std::vector<std::string_view> names;
  for (const Clip& clip : set.clips) {
    for (const Track& track : clip.tracks) {
      if (!track.target.empty()) names.emplace_back(track.target);
    }
  }
  for (const Rig& rig : set.rigs) {
    for (const Part& part : rig.parts) {
      names.emplace_back(part.name);
      names.insert(names.end(), part.targets.begin(), part.targets.end());
    }
  }
  return KnownNames(std::move(names));
}

}  // namespace

void MaskList::add(const Checker& file_check, std::string_view name, Place place, const Node& spec) {
  const Checker check = file_check.about("mask", name);
  Draft draft{{std::string(name), {}, place}, {}};
  const auto add_entry = [&](const Node& target, double weight) {
    draft.mask.weights[std::string(target.text())] = static_cast<float>(weight) + 0.0F;
    draft.entries.push_back({std::string(target.text()), check.place(target)});
  };
  if (spec.is(Node::Kind::array)) {
    for (const Node& target : spec.items()) {
      if (check.name(target, "a target")) add_entry(target, 1);
    }
  } else if (spec.is(Node::Kind::object)) {
    for (const auto& [target, value] : check.map(spec, "the mask")) {
      const std::string what = "the weight of " + quote(target.text());
      double weight = check.number(value, what, 0);
      if (weight < 0 || weight > 1) check.report_out_of_range(value, what, "in 0..1", std::exchange(weight, 0));
      add_entry(target, weight);
    }
  } else {
    check.report_wrong_type(spec, "it", "a list of targets or a map of target to weight");
  }

  const auto [first, is_new] = drafts_.try_emplace(std::string(name), std::move(draft));
  if (is_new) return;
  file_check.report("duplicate-name", place, fmt::format("mask {} is defined twice; the first is at", quote(name)),
                    first->second.mask.place);
}

void MaskList::finish(ClipSet& set, bool has_all_names, Diagnostics& diagnostics) {
  if (drafts_.empty()) return;
  KnownNames known = targets_and_parts(set);
  for (auto& [name, draft] : drafts_) {
    for (const auto& [entry, place] : draft.entries) {
      if (!has_all_names || entry == "." || known.find(entry) || known.has_name_starting_with(entry + "/")) continue;
      diagnostics.report(
          "unused-mask-entry", place,
          fmt::format("mask {}: {} covers no target or part{}", quote(name), quote(entry), known.advice(entry)));
    }
    set.masks.push_back(std::move(draft.mask));
  }
}

}  // namespace animc
