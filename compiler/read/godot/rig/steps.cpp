#include "read/godot/rig/steps.hpp"

#include <algorithm>

#include "read/godot/interpolation.hpp"

namespace animc::godot {
namespace {

/// Leaves `look` as it is at the end of the pass.
std::vector<Step> play_pass(std::span<const Change> changes, double since, Look& look, const Show& show) {
  std::vector<Step> steps;
  for (std::size_t index = 0; index < changes.size(); ++index) {
    const Change& change = changes[index];
    look.set(change.property, change.setting);
    const bool is_last_then = index + 1 == changes.size() || changes[index + 1].time != change.time;
    if (is_last_then && change.time >= since) steps.push_back({change.time, show(look)});
  }
  return steps;
}

bool all_show(std::span<const Step> steps, const Shown& shown) {
  return std::ranges::all_of(steps, [&](const Step& step) { return step.shown == shown; });
}

}  // namespace

void add_key_changes(Import& file, const Track& track, const Animation& animation, std::vector<Change>& changes) {
  Track indices = track;
  for (std::size_t index = 0; index < indices.keys.size(); ++index) {
    indices.keys[index].value = {static_cast<double>(index)};
  }
  // On the way back a discrete track holds the key just crossed, and any other retraces the way there.
  const bool retraces = !track.discrete && animation.loop == LoopMode::ping_pong;
  Curve curve =
      discrete_curve(indices, {.length = animation.length, .loop = retraces ? LoopMode::none : animation.loop});
  if (retraces) curve = there_and_back(std::move(curve));
  for (const Piece& piece : curve.pieces) {
    const Key& key = track.keys[static_cast<std::size_t>(piece.from()[0])];
    changes.push_back({piece.start, track.property, {&file, key.source}});
  }
}

void add_curve_changes(Import& file, std::string_view property, const Curve& curve, std::vector<Change>& changes) {
  for (const Piece& piece : curve.pieces) {
    changes.push_back({piece.start, property, {&file, Node::number(piece.from()[0], 0)}});
  }
}

Steps steps_of(std::span<const Change> changes, double since, const Look& rest, bool loops, const Show& show) {
  Look look = rest;
  const std::vector<Step> first = play_pass(changes, since, look, show);
  if (!loops) return {first};
  // A property that is keyed late has its rest value in the first pass, and its last key in the others. A track can
  // tell those apart only before its own first key.
  std::vector<Step> later = play_pass(changes, since, look, show);
  const auto differing = std::mismatch(first.rbegin(), first.rend(), later.rbegin()).first.base() - first.begin();
  if (differing == 0) return {later};
  const bool is_exact = all_show({first.begin(), first.begin() + differing}, show(rest)) &&
                        all_show({later.begin(), later.begin() + differing}, later.back().shown);
  if (is_exact) later.erase(later.begin(), later.begin() + differing);
  return {later, is_exact};
}

}  // namespace animc::godot
