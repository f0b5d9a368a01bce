#include "read/godot/rig/target_writer.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "read/godot/keys.hpp"
#include "read/godot/rig/spec.hpp"

namespace animc::godot {
namespace {

bool all_agree(std::span<const Variant> variants) {
  return std::ranges::all_of(variants, [&](const Variant& variant) { return variant.steps == variants.front().steps; });
}

}  // namespace

Node sheet_track(Tree& tree, std::uint32_t offset, std::string_view target, std::span<const Step> steps) {
  std::vector<Node> keys;
  for (const auto& [time, shown] : steps) {
    Spec key(tree, offset);
    key.number("t", time);
    key.add("v", shown.sheet.empty() ? Node::null(offset) : Node::string_view(shown.sheet, offset));
    keys.push_back(key.object());
  }
  Spec track(tree, offset);
  track.text("type", "sheet");
  track.text("target", target);
  if (steps.front().time > 0) track.boolean("discrete", true);
  track.list("keys", keys);
  return track.object();
}

std::vector<Variant> TargetWriter::variants(const LikenessOf& likeness_of, const StepsFor& steps_for) const {
  std::vector<Variant> found;
  std::map<std::size_t, std::size_t> indices;
  for (Rig* rig : players_) {
    rigs_.budget().spend(1);
    const std::optional<NodeId> node = rig->node_of(target_);
    if (!node) continue;
    const Look& rest = rig->rest(*node);
    const NodeKind kind = rig->draws(*node) ? rig->scene[*node].kind : NodeKind::screen;
    const std::size_t number = rigs_.number_of(likeness_of(kind, rest));
    const auto [index, is_new] = indices.try_emplace(number, found.size());
    if (is_new) found.push_back({steps_for(*rig, *node, rest), number, {}});
    found[index->second].parts.emplace_back(rig, *node);
  }
  return found;
}

void TargetWriter::write_sheets(std::span<const Variant> variants, std::vector<Node>& tracks) const {
  if (variants.empty()) return;
  if (all_agree(variants)) return write_sheet_track(target_, variants.front().steps, tracks);
  for (const Variant& variant : variants) write_sheet_track(alias_for(variant), variant.steps, tracks);
}

void TargetWriter::write_channel(Channel channel, std::span<const Variant> variants, std::vector<Node>& tracks) const {
  if (variants.empty()) return;
  if (all_agree(variants)) return write_steps(channel, variants.front().steps, tracks);
  if (channel.readers == Readers::all) {
    channel.readers = Readers::no_rig;
    write_steps(channel, variants.front().steps, tracks);
  }
  channel.readers = Readers::rig;
  for (const Variant& variant : variants) {
    channel.alias = alias_for(variant);
    write_steps(channel, variant.steps, tracks);
  }
}

/// No node path of Godot's has a colon, and a mask that covers the target covers this name too.
std::string TargetWriter::alias_for(const Variant& variant) const {
  std::string alias = fmt::format("{}/:{}", target_, variant.number);
  for (const auto& [rig, node] : variant.parts) rig->targets[alias] = node;
  return alias;
}

void TargetWriter::write_sheet_track(std::string_view target, std::vector<Step> steps,
                                     std::vector<Node>& tracks) const {
  if (steps.empty()) return;
  const auto same_sheet = [](const Step& first, const Step& second) { return first.shown == second.shown; };
  steps.erase(std::unique(steps.begin(), steps.end(), same_sheet), steps.end());
  if (steps.size() > 1 && looks_like_fractions(steps.back().time, duration_))
    steps.push_back({duration_, steps.back().shown});
  tracks.push_back(sheet_track(file_.tree, offset_, target, steps));
}

void TargetWriter::write_steps(const Channel& channel, std::span<const Step> steps, std::vector<Node>& tracks) const {
  if (steps.empty()) return;
  Curve curve{.length = duration_};
  for (std::size_t index = 0; index < steps.size(); ++index) {
    const double end = index + 1 < steps.size() ? steps[index + 1].time : duration_;
    curve.add(Piece::hold(steps[index].time, end, steps[index].shown.numbers));
  }
  tracks.push_back(write_track(file_, channel, std::move(curve)));
}

}  // namespace animc::godot
