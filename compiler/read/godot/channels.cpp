#include "read/godot/channels.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <numbers>
#include <set>
#include <tuple>

namespace animc::godot {
namespace {

struct NodeProperty {
  std::string_view name;
  Shape shape;
  TrackType type;
  double scale = 1;
};

/// The properties that a node has a channel for. A vector has a row for each component.
constexpr NodeProperty node_properties[] = {
    {"position", Shape::vector2, TrackType::x},
    {"position", Shape::vector2, TrackType::y},
    {"position:x", Shape::number, TrackType::x},
    {"position:y", Shape::number, TrackType::y},
    {"scale", Shape::vector2, TrackType::scale_x},
    {"scale", Shape::vector2, TrackType::scale_y},
    {"scale:x", Shape::number, TrackType::scale_x},
    {"scale:y", Shape::number, TrackType::scale_y},
    {"rotation", Shape::number, TrackType::rotation},
    {"rotation_degrees", Shape::number, TrackType::rotation, std::numbers::pi / 180},
    {"frame", Shape::number, TrackType::sprite},
    {"visible", Shape::boolean, TrackType::visible},
    {"modulate", Shape::color, TrackType::color, 255},
    {"self_modulate", Shape::color, TrackType::color, 255},
    {"color", Shape::color, TrackType::color, 255},
    {"modulate:a", Shape::number, TrackType::alpha},
    {"self_modulate:a", Shape::number, TrackType::alpha},
};

/// Empty if the track can be imported.
std::string reason_to_leave_out(const Track& track, const Paths& paths) {
  if (track.kind == TrackKind::other) return fmt::format("a track of type {} has no meaning here", quote(track.type));
  if (track.has_unknown_mode) return "its interpolation or update mode is from a later Godot";
  if (track.property.empty()) return "it names no property";
  if (paths.is_3d_component(track)) return "its property has a ':z' track, so it is 3D";
  switch (track.shape) {
    case Shape::mixed: return "its keys are of different types";
    case Shape::not_finite: return "a key is not finite in float32";
    case Shape::other: return fmt::format("a key holds {}, which has no meaning here", track.type);
    default: return {};
  }
}

bool has_key_outside(const Track& track, double highest) {
  return std::ranges::any_of(track.keys, [&](const Key& key) {
    return std::ranges::any_of(key.value, [&](double value) { return value < 0 || value > highest; });
  });
}

bool blends_strings(const Track& track) {
  if (track.shape != Shape::string || track.discrete || track.interpolation == Interpolation::nearest) return false;
  return std::ranges::any_of(track.keys,
                             [&](const Key& key) { return key.source.text() != track.keys[0].source.text(); });
}

class Planner {
 public:
  explicit Planner(const Import& import) : import_(import) {}

  void add(const Track& track, bool may_show_letters) {
    const std::size_t before = channels_.size();
    for (const NodeProperty& row : node_properties) {
      if (row.name != track.property || row.shape != track.shape || !is_first_tint(track, row.type)) continue;
      const auto component = row.shape == Shape::vector2 ? std::optional(channels_.size() - before) : std::nullopt;
      claim({&track, row.type, {}, component, row.scale});
    }
    if (channels_.size() == before || needs_unclamped_copy(track, channels_.back().type)) add_named(track);
    if (may_show_letters && blends_strings(track)) {
      import_.leave_out(track.offset, fmt::format("track {} holds each string until the next key; the letters that "
                                                  "Godot shows between keys are left out",
                                                  quote(track.path)));
    }
  }

  /// The channels that are not overridden, with the x and y of one track joined again.
  std::vector<Channel> finish() && {
    std::vector<Channel> kept;
    for (Channel& channel : channels_) {
      if (!channel.source) continue;
      const bool is_y = channel.type == TrackType::y || channel.type == TrackType::scale_y;
      if (is_y && !kept.empty() && kept.back().source == channel.source) {
        kept.back() = {channel.source, channel.type == TrackType::y ? TrackType::position : TrackType::scale};
      } else {
        kept.push_back(std::move(channel));
      }
    }
    return kept;
  }

 private:
  /// A target's colour goes to the first property that asks for it, and so does its alpha.
  bool is_first_tint(const Track& track, TrackType type) {
    if (type != TrackType::color && type != TrackType::alpha) return true;
    return tints_.try_emplace({track.target, type}, track.property).first->second == track.property;
  }

  bool needs_unclamped_copy(const Track& track, TrackType type) const {
    const bool is_tint = type == TrackType::color || type == TrackType::alpha;
    const double highest = is_tint ? 1 : last_frame;
    if ((!is_tint && type != TrackType::sprite) || !has_key_outside(track, highest)) return false;
    const std::string name(track.property);
    const std::string copy = type == TrackType::color
                                 ? fmt::format("values {} to {}", quote(name + ":r"), quote(name + ":a"))
                                 : "value " + quote(name);
    import_.reading.report(
        "godot-clamped", track.offset,
        fmt::format("track {} has a key outside 0..{}, so it is clamped; Godot's own numbers are in the {}",
                    quote(track.path), highest, copy));
    return true;
  }

  void add_named(const Track& track) {
    const std::string name(track.property);
    if (track.shape == Shape::number) return claim({&track, TrackType::value, name});
    if (track.shape == Shape::boolean) return claim({&track, TrackType::boolean, name});
    if (track.shape == Shape::string) return claim({&track, TrackType::label, name});
    const std::string_view letters = track.shape == Shape::color     ? "rgba"
                                     : track.shape == Shape::vector2 ? "xy"
                                                                     : "xyzw";
    for (std::size_t index = 0; index < letters.size(); ++index) {
      claim({&track, TrackType::value, name + ':' + letters[index], index});
    }
  }

  /// Godot writes tracks in order, so of two that write one channel the later shows.
  void claim(Channel channel) {
    const TrackType kind = channel.name.empty() ? channel.type : TrackType::value;
    const auto [owner, is_new] = owners_.try_emplace({channel.source->target, kind, channel.name}, channels_.size());
    if (!is_new) {
      Channel& earlier = channels_[std::exchange(owner->second, channels_.size())];
      import_.leave_out(earlier.source->offset, fmt::format("track {} is left out where the later track {} writes the "
                                                            "same channel",
                                                            quote(earlier.source->path), quote(channel.source->path)));
      earlier.source = nullptr;
    }
    channels_.push_back(std::move(channel));
  }

  const Import& import_;
  std::vector<Channel> channels_;
  std::map<std::pair<std::string_view, TrackType>, std::string_view> tints_;
  std::map<std::tuple<std::string_view, TrackType, std::string>, std::size_t> owners_;
};

/// A bound node has one colour, but on a rig `modulate` and `self_modulate` both apply, and `color` tints nothing.
std::vector<Channel> rig_tints(const Track& track) {
  const std::string_view property = track.property;
  const auto own = [&](std::string_view name, char letter, std::optional<std::size_t> component, double scale) {
    return Channel{&track, TrackType::value, fmt::format("{}:{}", name, letter), component, scale, Readers::rig};
  };
  constexpr std::string_view letters = "rgba", own_tint = "self_modulate:";
  std::vector<Channel> channels;
  if (track.shape == Shape::color && property == "modulate") {
    channels = {{&track, TrackType::color, {}, {}, 255, Readers::rig},
                {&track, TrackType::alpha, {}, 3, 1, Readers::rig}};
  } else if (track.shape == Shape::color && (property == "self_modulate" || property == "color")) {
    for (std::size_t index = 0; index < letters.size(); ++index) {
      channels.push_back(property == "color" ? own("color", letters[index], index, 1)
                                             : own("self_color", letters[index], index, 255));
    }
  } else if (track.shape == Shape::number && property == "modulate:a") {
    channels = {{&track, TrackType::alpha, {}, {}, 1, Readers::rig}};
  } else if (track.shape == Shape::number && property.size() == own_tint.size() + 1 && property.starts_with(own_tint) &&
             letters.find(property.back()) != std::string_view::npos) {
    channels = {own("self_color", property.back(), {}, 255)};
  }
  return channels;
}

bool is_opaque(const Track& track) {
  return std::ranges::all_of(track.keys, [](const Key& key) { return key.value[3] == 1; });
}

/// Gives rigs their own channels for the tints of `tracks`, in place of those that bound nodes get.
void add_rig_tints(const std::vector<const Track*>& tracks, const RigUse& rigs, std::vector<Channel>& channels) {
  std::map<std::tuple<std::string_view, TrackType, std::string>, Channel> tints;
  std::set<std::string_view> tinted;
  for (const Track* track : tracks) {
    std::vector<Channel> own = rig_tints(*track);
    if (own.empty() || !rigs.has_part(track->target)) continue;
    tinted.insert(track->target);
    for (Channel& channel : own) tints[{track->target, channel.type, channel.name}] = channel;
  }
  for (Channel& channel : channels) {
    const TrackType kind = channel.name.empty() ? channel.type : TrackType::value;
    const auto tint = tints.find({channel.source->target, kind, channel.name});
    const bool is_tint = channel.type == TrackType::color || channel.type == TrackType::alpha;
    const bool is_alike = channel.type != TrackType::color || is_opaque(*channel.source);
    if (tint != tints.end() && tint->second.source == channel.source && is_alike) {
      tints.erase(tint);  // One channel does for both.
    } else if (tint != tints.end() || (is_tint && tinted.contains(channel.source->target))) {
      channel.readers = Readers::no_rig;
    }
  }
  for (auto& tint : tints) channels.push_back(std::move(tint.second));
}

}  // namespace

std::vector<Channel> plan_channels(const Import& import, const Animation& animation, const Paths& paths,
                                   const RigUse& rigs) {
  Planner planner(import);
  std::vector<const Track*> kept;
  for (const Track& track : animation.tracks) {
    const bool is_empty = track.kind == TrackKind::value && track.keys.empty();
    if (track.holds_events() || is_empty) continue;
    if (const std::string reason = reason_to_leave_out(track, paths); reason.empty()) {
      planner.add(track, !rigs.switches_sheet(track));
      kept.push_back(&track);
    } else if (!rigs.switches_sheet(track)) {
      import.leave_out(track.offset, fmt::format("track {} is left out: {}", quote(track.path), reason));
    }
  }
  std::vector<Channel> channels = std::move(planner).finish();
  add_rig_tints(kept, rigs, channels);
  return channels;
}

}  // namespace animc::godot
