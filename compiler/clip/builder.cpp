#include "clip/builder.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <tuple>
#include <unordered_map>
#include <utility>

#include "read/shapes.hpp"

namespace animc {
namespace {

/// A copy whose every part `tree` owns.
Node copy_into(Tree& tree, const Node& node) {
  if (node.is(Node::Kind::string)) return tree.string(node.text(), node.offset());
  if (node.is(Node::Kind::function)) return Node::function(tree.string(node.text(), 0).text(), node.offset());
  if (node.is(Node::Kind::array)) {
    std::vector<Node> items;
    for (const Node& item : node.items()) items.push_back(copy_into(tree, item));
    return tree.array(items, node.offset());
  }
  if (!node.is(Node::Kind::object)) return node;
  std::vector<Member> members;
  for (const auto& [key, value] : node.members()) members.push_back({copy_into(tree, key), copy_into(tree, value)});
  return tree.object(members, node.offset());
}

/// The value of `extends`, which is undefined if there is none.
Node extended_by(const std::optional<Node>& spec) {
  const Node* name = spec ? spec->find("extends") : nullptr;
  return name != nullptr ? *name : Node();
}

bool is_derived(const Node& spec) { return !extended_by(spec).is(Node::Kind::undefined); }

}  // namespace

void ClipSetBuilder::add_clip(std::string_view name, Place place, const Node& spec) {
  const Checker check(place.file, diagnostics_);
  if (!check.name(Node::string_view(name, place.offset), "a clip's name")) return check_unnamed_clip(place.file, spec);
  Draft& draft = drafts_.emplace_back();
  draft.clip.name = name;
  draft.clip.place = place;
  draft.clip.spec_place = {place.file, spec.offset()};
  if (!spec.is(Node::Kind::object)) return check.report_wrong_type(spec, "clip " + quote(name), "an object");
  if (!is_derived(spec)) return reader_.read(check, spec, draft);
  draft.waiting_spec = copy_into(kept_trees_, spec);
}

void ClipSetBuilder::check_unnamed_clip(std::uint32_t file, const Node& spec) {
  const Checker check(file, diagnostics_);
  if (!check.expect(Node::Kind::object, spec, "a clip")) return;
  ClipDraft draft;
  is_derived(spec) ? reader_.read_derived(check, spec, nullptr, draft) : reader_.read(check, spec, draft);
}

void ClipSetBuilder::add_possible_clips(std::uint32_t file, std::string_view stem, const Node& root) {
  possible_clips_.push_back({file, std::string(stem), copy_into(kept_trees_, root)});
}

/// The faults of a blend or a derived clip name it.
Checker ClipSetBuilder::checker_for(const Draft& draft) const {
  Checker check(draft.clip.place.file, diagnostics_);
  if (draft.clip.blend) return check.about("blend", draft.clip.name);
  return draft.waiting_spec || draft.is_in_chain ? check.about("clip", draft.clip.name) : check;
}

void ClipSetBuilder::admit_possible_clips() {
  std::unordered_multimap<std::string_view, PossibleClips*> by_base;
  for (PossibleClips& source : possible_clips_) {
    for (const std::string_view base : extended_names(source.root)) by_base.emplace(base, &source);
  }
  // The clips that this adds come up in their turn, and may admit further sources.
  for (std::size_t index = 0; index < drafts_.size() && !by_base.empty(); ++index) {
    while (const auto entry = by_base.extract(drafts_[index].clip.name)) {
      PossibleClips& source = *entry.mapped();
      const Node root = std::exchange(source.root, {});
      if (!root.is(Node::Kind::undefined)) add_clips({{}, source.stem, source.file, diagnostics_, *this}, root);
    }
  }
}

/// Gives each name to one clip. A clip that extends its own name takes it from the other, which becomes its base.
std::vector<ClipSetBuilder::Draft*> ClipSetBuilder::settle_names() {
  const auto extends_own_name = [](const Draft* draft) {
    return extended_by(draft->waiting_spec).text() == draft->clip.name;
  };
  std::vector<Draft*> sorted, kept;
  sorted.reserve(drafts_.size());
  for (Draft& draft : drafts_) sorted.push_back(&draft);
  std::stable_sort(sorted.begin(), sorted.end(), [&](const Draft* a, const Draft* b) {
    if (const int order = a->clip.name.compare(b->clip.name); order != 0) return order < 0;
    return std::tuple(extends_own_name(a), a->clip.place.file, a->clip.place.offset) <
           std::tuple(extends_own_name(b), b->clip.place.file, b->clip.place.offset);
  });
  for (Draft* draft : sorted) {
    if (kept.empty() || kept.back()->clip.name != draft->clip.name) {
      kept.push_back(draft);
    } else if (extends_own_name(draft) && !extends_own_name(kept.back())) {
      draft->base = std::exchange(kept.back(), draft);
    } else {
      diagnostics_.report("duplicate-clip", draft->clip.place,
                          fmt::format("clip {} is defined twice; the first is at", quote(draft->clip.name)),
                          kept.back()->clip.place);
    }
  }
  return kept;
}

ClipSetBuilder::Draft* ClipSetBuilder::Roster::find(const Checker& check, const NameUse& use, std::string_view field) {
  if (const auto index = names.find(use.name)) return drafts[*index];
  if (has_all_names) {
    check.report("unknown-clip", use.place,
                 fmt::format("{} names the unknown clip {}{}", field, quote(use.name), names.advice(use.name)));
  }
  return nullptr;
}

void ClipSetBuilder::find_base(Roster& roster, Draft& draft) {
  if (!draft.waiting_spec) return;
  const Checker check = checker_for(draft);
  const Node node = extended_by(draft.waiting_spec);
  const auto name = check.name(node, "'extends'");
  if (!name) return;
  if (draft.base == nullptr) draft.base = roster.find(check, {std::string(*name), check.place(node)}, "'extends'");
  if (draft.base == &draft) {
    draft.base = nullptr;
    if (!roster.has_all_names) return;
    check.report("unknown-clip", node,
                 fmt::format("'extends' names the clip itself, and no other is called {}{}", quote(*name),
                             roster.names.advice(*name)));
  } else if (draft.base != nullptr && draft.base->clip.blend) {
    draft.base = nullptr;
    check.report("bad-extends", node, fmt::format("{} is a blend, which cannot be extended", quote(*name)));
  }
}

/// Reads a waiting clip, after the waiting clips that it is made from.
void ClipSetBuilder::derive(Draft& draft) {
  std::vector<Draft*> chain;
  Draft* link = &draft;
  for (; link != nullptr && link->waiting_spec && !link->is_in_chain; link = link->base) {
    link->is_in_chain = true;
    chain.push_back(link);
  }
  if (link != nullptr && link->waiting_spec) {
    constexpr std::ptrdiff_t most_shown = 16;
    const auto start = std::find(chain.begin(), chain.end(), link);
    std::string names;
    for (auto member = start; member != chain.end() && member - start <= most_shown; ++member) {
      names += (member - start < most_shown ? quote((*member)->clip.name) : "...") + " -> ";
    }
    Draft& last = *chain.back();
    last.base = nullptr;
    diagnostics_.report("bad-extends", {last.clip.place.file, extended_by(last.waiting_spec).offset()},
                        fmt::format("clips extend each other in a cycle: {}{}", names, quote(link->clip.name)));
  }
  for (auto member = chain.rbegin(); member != chain.rend(); ++member) {
    Draft& next = **member;
    const Clip* base = next.base != nullptr && next.base->is_sound ? &next.base->clip : nullptr;
    const Node spec = std::exchange(next.waiting_spec, std::nullopt).value_or(Node());
    reader_.read_derived(checker_for(next), spec, base, next);
  }
}

void ClipSetBuilder::resolve_points(Roster& roster, Draft& draft) {
  Clip& clip = draft.clip;
  if (!clip.blend) return;
  const Checker check = checker_for(draft);
  std::vector<BlendPoint> sound;
  for (BlendPoint& point : clip.blend->points) {
    const Draft* other = roster.find(check, {point.clip, point.place}, "a point");
    if (other == nullptr) continue;
    if (other->clip.blend) {
      check.report("bad-blend", point.place, fmt::format("{} is a blend, which cannot be a point", quote(point.clip)));
    } else if (other->clip.speed == 0) {
      check.report("bad-blend", point.place,
                   fmt::format("{} has a speed of 0, so it cannot be a point", quote(point.clip)));
    } else if (other->clip.duration / other->clip.speed > max_duration_ms) {
      check.report("limit", point.place,
                   fmt::format("at its speed, {} is past the limit of 24 hours", quote(point.clip)));
    } else if (blended_tracks_ <= max_blended_tracks) {
      blended_tracks_ += other->clip.tracks.size();
      if (blended_tracks_ > max_blended_tracks) {
        check.report(
            "limit", point.place,
            fmt::format("the points of the build's blends are past the limit of {} tracks in all", max_blended_tracks));
      }
      if (sound.empty()) clip.duration = other->clip.duration;
      if (sound.empty() && !draft.has_own_loop) clip.loop = other->clip.loop;
      if (!draft.has_own_loop) check_loops_agree(check, clip.loop, point, other->clip.loop);
      sound.push_back(std::move(point));
    }
  }
  clip.blend->points = std::move(sound);
}

ClipSet ClipSetBuilder::finish(bool has_all_names) {
  admit_possible_clips();
  const std::vector<Draft*> kept = settle_names();
  std::vector<std::string> names;  // Copies, as a derived clip's name moves when the clip is read.
  names.reserve(kept.size());
  for (const Draft* draft : kept) names.push_back(draft->clip.name);
  Roster roster{kept, KnownNames(std::vector<std::string_view>(names.begin(), names.end())), has_all_names};

  for (Draft& draft : drafts_) find_base(roster, draft);
  for (Draft& draft : drafts_) derive(draft);
  for (Draft& draft : drafts_) {
    resolve_points(roster, draft);
    std::string& next = draft.clip.next;
    if (next.empty() || roster.names.find(next)) continue;
    if (draft.next_place) roster.find(checker_for(draft), {next, *draft.next_place}, "'next'");
    next.clear();
  }

  ClipSet set;
  set.clips.reserve(kept.size());
  for (Draft* draft : kept) set.clips.push_back(std::move(draft->clip));
  set.eases = reader_.take_eases();
  art_.finish(set, has_all_names);
  masks_.finish(set, has_all_names, diagnostics_);
  return set;
}

}  // namespace animc
