#include "read/godot/events.hpp"

#include <fmt/format.h>

#include <cmath>
#include <limits>
#include <set>

#include "read/godot/fault.hpp"

namespace animc::godot {
namespace {

class EventWriter {
 public:
  EventWriter(Import& import, const Track& track) : import_(import), tree_(import.tree), track_(track) {}

  void add(const Key& key, const Animation& animation, std::vector<Node>& events) {
    const std::uint32_t offset = key.source.offset();
    const bool is_call = track_.kind == TrackKind::method;
    const Node name = is_call ? entry(key.source, "method") : Node::string_view(track_.type, offset);
    if (to_text(name, "method").empty()) return leave_out(name, "a call with no method name");
    const Node data = tree_.object({field("target", text(track_.target, offset)), detail(key.source)}, offset);
    const auto add_at = [&](double time) {
      events.push_back(
          tree_.object({field("at", Node::number(time, offset)), field("name", name), field("data", data)}, offset));
    };
    add_at(key.time);
    // A key at either end fires once at its turn.
    if (animation.loop == LoopMode::ping_pong && key.time > 0 && key.time < animation.length) {
      add_at(tidy(animation.duration() - key.time));
    }
  }

 private:
  void leave_out(const Node& value, std::string_view what) const {
    import_.leave_out(value.offset(), fmt::format("in track {}, {} is left out", quote(track_.path), what));
  }

  Node text(std::string_view shared, std::uint32_t offset) {
    import_.budget.spend_bytes(shared.size());
    return Node::string_view(shared, offset);
  }

  Member detail(const Node& key) {
    if (track_.kind == TrackKind::audio) return field("stream", stream(key));
    if (track_.kind == TrackKind::method) return field("args", arguments(key));
    return field("clip", Node::string_view(to_text(key, "clips"), key.offset()));
  }

  Node stream(const Node& clip) {
    for (const std::string_view cut : {"start_offset", "end_offset"}) {
      if (const Node seconds = entry(clip, cut); to_number(seconds, cut) != 0)
        leave_out(seconds, fmt::format("'{}'", cut));
    }
    const Node source = entry(clip, "stream");
    return source.is(Node::Kind::undefined) ? Node::null(source.offset()) : json(source);
  }

  Node arguments(const Node& call) {
    const Node list = entry(call, "args");
    return json_array(list.is(Node::Kind::undefined) ? std::span<const Node>() : to_list(list, "args"), list.offset());
  }

  Node json_array(std::span<const Node> values, std::uint32_t offset) {
    std::vector<Node> items;
    for (const Node& value : values) items.push_back(json(value));
    return tree_.array(items, offset);
  }

  /// From format 4 on, the bytes of a PackedByteArray are one string in base64.
  Node json_bytes(const Node& base64) {
    constexpr std::string_view digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    const std::string_view letters = base64.text();
    std::vector<Node> bytes;
    std::size_t bits = 0, bit_count = 0;
    for (const char letter : letters.substr(0, letters.find_last_not_of('=') + 1)) {
      const std::size_t digit = digits.find(letter);
      if (digit == std::string_view::npos) throw_invalid(base64.offset(), "a PackedByteArray's text must be base64");
      bits = bits << 6 | digit;
      bit_count += 6;
      if (bit_count < 8) continue;
      bit_count -= 8;
      bytes.push_back(Node::number(static_cast<double>(bits >> bit_count & 255), base64.offset()));
    }
    return tree_.array(bytes, base64.offset());
  }

  Node json_object(const Node& dictionary) {
    std::vector<Member> members;
    std::set<std::string_view> names;
    for (const auto& [key, value] : dictionary.members()) {
      Node name = key;
      if (key.is(Node::Kind::number)) name = tree_.string(fmt::to_string(key.as_number()), key.offset());
      if (name.is(Node::Kind::string) && names.insert(name.text()).second) {
        members.push_back({name, json(value)});
      } else {
        leave_out(key, "an entry whose key is not a string or number of its own");
      }
    }
    return tree_.object(members, dictionary.offset());
  }

  /// Vectors and colours become arrays, and node paths and external resources their paths.
  Node json(const Node& value) {
    const std::uint32_t offset = value.offset();
    const std::string_view type = import_.document.constructor(value);
    const Section* resource = import_.document.resource(value);
    if (resource && is_external(*resource)) return text(resource->path, offset);
    if (resource || type == "Object" || type == "Callable" || type == "Signal" || type == "RID") {
      leave_out(value, "an object with no file of its own");
      return Node::null(offset);
    }
    if (!(std::abs(value.as_number()) <= std::numeric_limits<float>::max())) {
      leave_out(value, "a number that is not finite in float32");
      return Node::null(offset);
    }
    if (type == "NodePath" && value.items().size() == 1) return json(value.items().front());
    if (type == "PackedByteArray" && value.items().size() == 1 && value.items().front().is(Node::Kind::string)) {
      return json_bytes(value.items().front());
    }
    if (value.is(Node::Kind::array)) return json_array(value.items(), offset);
    return value.is(Node::Kind::object) ? json_object(value) : value;
  }

  Import& import_;
  Tree& tree_;
  const Track& track_;
};

}  // namespace

std::vector<Node> write_events(Import& import, const Animation& animation) {
  std::vector<Node> events;
  for (const Track& track : animation.tracks) {
    if (!track.holds_events()) continue;
    for (const Key& key : track.keys) {
      // Play starts at 0, so Godot never crosses an earlier key.
      if (key.time >= 0) attempt(import.reading, [&] { EventWriter(import, track).add(key, animation, events); });
    }
  }
  return events;
}

}  // namespace animc::godot
