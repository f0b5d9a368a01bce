#include "clip/dump.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "clip/json.hpp"
#include "clip/vocabulary.hpp"
#include "read/scanner.hpp"

namespace animc {
namespace {

class Dumper {
 public:
  std::string run(const ClipSet& set) {
    print("{{\"clips\": ");
    list(set.clips, 0, [&](const Clip& item) { clip(item); });
    print("}}\n");
    return std::move(text_);
  }

 private:
  template <class... Arguments>
  void print(fmt::format_string<Arguments...> format, Arguments&&... arguments) {
    text_ += fmt::format(format, std::forward<Arguments>(arguments)...);
  }

  /// An array with each item on a line of its own.
  template <class Item, class Print>
  void list(const std::vector<Item>& items, std::size_t indent, const Print& print_item) {
    text_ += '[';
    for (const Item& item : items) {
      text_.append(&item == items.data() ? "\n" : ",\n").append(indent + 2, ' ');
      print_item(item);
    }
    text_.append("\n").append(indent, ' ').append("]");
  }

  void text_field(std::string_view name, std::string_view text) {
    if (!text.empty()) print(", \"{}\": {}", name, json_string(text));
  }

  // A source's numbers are rounded twice, to double and then to float, which a few shortest forms do not survive.
  void number(float value) {
    const std::string shortest = fmt::format("{}", value);
    const bool survives = static_cast<float>(parse_number(shortest).value_or(0)) == value;
    text_ += survives ? shortest : fmt::format("{}", static_cast<double>(value));
  }

  void numbers(const KeyValue& value, unsigned count) {
    if (count == 1) return number(value[0]);
    for (unsigned i = 0; i < count; ++i) {
      text_ += i == 0 ? "[" : ", ";
      number(value[i]);
    }
    text_ += ']';
  }

  void color(const KeyValue& value) {
    if (std::all_of(value.begin(), value.end(), [](float c) { return c == std::floor(c) && !std::signbit(c); })) {
      text_ += "\"#";
      for (const float channel : value) print("{:02x}", static_cast<unsigned>(channel));
      text_ += '"';
    } else {
      text_ += "{\"channels\": ";
      numbers(value, 4);
      text_ += '}';
    }
  }

  void value(const Track& track, const KeyValue& held) {
    if (track.type == TrackType::color) return color(held);
    if (!is_switch(track.type)) return numbers(held, width(track.type));
    if (track.type != TrackType::label) return print("{}", held[0] != 0);
    text_ += json_string(track.labels[static_cast<std::size_t>(held[0])]);
  }

  void handle(std::string_view name, const std::optional<Handle>& point, TrackType type) {
    if (!point) return;
    print(", \"{}\": {{\"t\": {}, \"v\": ", name, point->time);
    numbers(point->value, width(type));
    text_ += '}';
  }

  void key(const Track& track, const Key& item, bool has_eases) {
    const auto index = static_cast<std::size_t>(&item - track.keys.data());
    print("{{\"t\": {}, \"v\": ", item.time);
    value(track, item.value);
    // Each segment's ease goes on its right key, a linear one too, or it would take that of its left key.
    if (has_eases && (index > 0 || track.wrap)) {
      const Ease* arriving = (index > 0 ? track.keys[index - 1] : track.keys.back()).ease;
      text_field("ease", arriving != nullptr ? std::string_view(arriving->text) : "linear");
    }
    if (!track.handles.empty()) {
      handle("in", track.handles[index].in, track.type);
      handle("out", track.handles[index].out, track.type);
    }
    text_ += '}';
  }

  void track(const Track& item) {
    print("{{\"type\": \"{}\"", type_name(item.type));
    if (item.type == TrackType::scale_x) text_field("axis", "x");
    if (item.type == TrackType::scale_y) text_field("axis", "y");
    text_field("target", item.target);
    text_field("name", item.name);
    if (item.attr) text_ += ", \"attr\": true";
    if (item.wrap) text_ += ", \"wrap\": true";
    if (item.discrete) text_ += ", \"discrete\": true";
    if (item.modulo > 0) print(", \"modulo\": {}", item.modulo);
    if (item.cycle) {
      print(", \"fps\": {}, \"from\": {}, \"to\": {}", item.cycle->fps, item.cycle->from, item.cycle->to);
      if (item.cycle->once) text_ += ", \"once\": true";
    } else {
      const bool has_eases = std::any_of(item.keys.begin(), item.keys.end(), [](const Key& k) { return k.ease; });
      text_ += ", \"keys\": ";
      list(item.keys, 6, [&](const Key& k) { key(item, k, has_eases); });
    }
    text_ += '}';
  }

  void event(const Event& item) {
    print("{{\"at\": {}", item.at);
    text_field("name", item.name);
    text_field("call", item.hook);
    if (item.data) print(", \"data\": {}", event_data_text(*item.data));
    text_ += '}';
  }

  void clip(const Clip& item) {
    print("{{\"name\": {}, \"duration\": {}, \"loop\": \"{}\", \"speed\": {}", json_string(item.name), item.duration,
          first_name(loop_names, item.loop), item.speed);
    text_field("next", item.next);
    if (!item.tracks.empty()) {
      text_ += ",\n    \"tracks\": ";
      list(item.tracks, 4, [&](const Track& part) { track(part); });
    }
    if (!item.events.empty()) {
      text_ += ",\n    \"events\": ";
      list(item.events, 4, [&](const Event& part) { event(part); });
    }
    text_ += '}';
  }

  std::string text_;
};

}  // namespace

std::string dump(const ClipSet& clips) { return Dumper().run(clips); }

}  // namespace animc
