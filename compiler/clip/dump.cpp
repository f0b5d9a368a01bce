#include "clip/dump.hpp"

#include <algorithm>

#include "clip/dump_art.hpp"
#include "clip/json.hpp"
#include "clip/vocabulary.hpp"

namespace animc {
namespace {

class Dumper {
 public:
  std::string run(const ClipSet& set) {
    out_.raw("{\"clips\": ");
    out_.lines("[]", set.clips, 0, [&](const Clip& item) { clip(item); });
    collection("masks", set.masks, [&](const Mask& item) { mask(item); });
    collection("sheets", set.sheets, [&](const Sheet& item) { dump_sheet(out_, item, set.images); });
    collection("rigs", set.rigs, [&](const Rig& item) { dump_rig(out_, item); });
    out_.raw("}\n");
    return out_.take();
  }

 private:
  template <class Item, class Print>
  void collection(std::string_view name, const std::vector<Item>& items, const Print& print_item) {
    if (items.empty()) return;
    out_.field(name);
    out_.lines("{}", items, 0, [&](const Item& item) {
      out_.key(item.name);
      print_item(item);
    });
  }

  /// One of a clip's arrays, unless it is empty.
  template <class Item>
  void clip_list(std::string_view name, const std::vector<Item>& items, void (Dumper::*print_item)(const Item&)) {
    if (items.empty()) return;
    out_.print(",\n    \"{}\": ", name);
    out_.lines("[]", items, 4, [&](const Item& item) { (this->*print_item)(item); });
  }

  void value(const Track& track, const KeyValue& held) {
    if (track.type == TrackType::color) return out_.color(held);
    if (!is_switch(track.type)) return out_.numbers(std::span(held).first(width(track.type)));
    if (!has_labels(track.type)) return out_.print("{}", held[0] != 0);
    const std::string& label = track.labels[static_cast<std::size_t>(held[0])];
    track.type == TrackType::sheet&& label.empty() ? out_.raw("null") : out_.string(label);
  }

  void handle(std::string_view name, const std::optional<Handle>& point, TrackType type) {
    if (!point) return;
    out_.print(", \"{}\": {{\"t\": {}, \"v\": ", name, point->time);
    out_.numbers(std::span(point->value).first(width(type)));
    out_.raw("}");
  }

  void key(const Track& track, const Key& item, bool has_eases) {
    const auto index = static_cast<std::size_t>(&item - track.keys.data());
    out_.print("{{\"t\": {}, \"v\": ", item.time);
    value(track, item.value);
    // Each segment's ease goes on its right key, a linear one too, or it would take that of its left key.
    if (has_eases && (index > 0 || track.wrap)) {
      const Ease* arriving = (index > 0 ? track.keys[index - 1] : track.keys.back()).ease;
      out_.text_field("ease", arriving != nullptr ? std::string_view(arriving->text) : "linear");
    }
    if (!track.handles.empty()) {
      handle("in", track.handles[index].in, track.type);
      handle("out", track.handles[index].out, track.type);
    }
    out_.raw("}");
  }

  void track(const Track& item) {
    out_.print("{{\"type\": \"{}\"", type_name(item.type));
    if (item.type == TrackType::scale_x) out_.text_field("axis", "x");
    if (item.type == TrackType::scale_y) out_.text_field("axis", "y");
    out_.text_field("target", item.target);
    out_.text_field("name", item.name);
    out_.text_field("sheet", item.sheet);
    out_.flag_field("attr", item.attr);
    out_.flag_field("wrap", item.wrap);
    out_.flag_field("discrete", item.discrete);
    out_.flag_field("overhang", item.overhang);
    out_.flag_field("motion", item.motion);
    if (item.readers != Readers::all && item.type != TrackType::sheet)
      out_.print(", \"rig\": {}", item.readers == Readers::with_rig);
    if (item.modulo > 0) out_.print(", \"modulo\": {}", item.modulo);
    if (item.cycle) {
      out_.print(", \"fps\": {}, \"from\": {}, \"to\": {}", item.cycle->fps, item.cycle->from, item.cycle->to);
      out_.flag_field("once", item.cycle->once);
      if (item.cycle->start > 0) out_.print(", \"start\": {}", item.cycle->start);
    } else {
      const bool has_eases = std::any_of(item.keys.begin(), item.keys.end(), [](const Key& k) { return k.ease; });
      out_.field("keys");
      out_.lines("[]", item.keys, 6, [&](const Key& k) { key(item, k, has_eases); });
    }
    out_.raw("}");
  }

  void event(const Event& item) {
    out_.print("{{\"at\": {}", item.at);
    out_.text_field("name", item.name);
    out_.text_field("call", item.hook);
    if (item.data) out_.print(", \"data\": {}", event_data_text(*item.data));
    out_.raw("}");
  }

  void window(const Window& item) {
    out_.print("{{\"name\": {}, \"from\": {}, \"to\": {}", json_string(item.name), item.from, item.to);
    if (item.data) out_.print(", \"data\": {}", event_data_text(*item.data));
    out_.raw("}");
  }

  void blend(const Blend& item) {
    out_.field(item.picks ? "pick" : "blend");
    out_.row("[]", item.parameters, [&](const std::string& name) { out_.string(name); });
    out_.raw(",\n    \"points\": ");
    out_.lines("[]", item.points, 4, [&](const BlendPoint& point) {
      out_.raw("{\"at\": ");
      out_.row("[]", std::span(point.at).first(item.parameters.size()), [&](double place) { out_.print("{}", place); });
      out_.text_field("clip", point.clip);
      out_.raw("}");
    });
  }

  void clip(const Clip& item) {
    out_.print("{{\"name\": {}", json_string(item.name));
    if (!item.blend) out_.print(", \"duration\": {}", item.duration);
    out_.print(", \"loop\": \"{}\", \"speed\": {}", first_name(loop_names, item.loop), item.speed);
    out_.text_field("next", item.next);
    if (item.blend) blend(*item.blend);
    if (!item.markers.empty()) {
      out_.raw(",\n    \"markers\": ");
      out_.row("{}", item.markers,
               [&](const auto& marker) { out_.print("{}: {}", json_string(marker.first), marker.second); });
    }
    clip_list("tracks", item.tracks, &Dumper::track);
    clip_list("events", item.events, &Dumper::event);
    clip_list("windows", item.windows, &Dumper::window);
    out_.raw("}");
  }

  void mask(const Mask& item) {
    out_.row("{}", item.weights, [&](const auto& entry) {
      out_.key(entry.first);
      out_.number(entry.second);
    });
  }

  DumpText out_;
};

}  // namespace

std::string dump(const ClipSet& clips) { return Dumper().run(clips); }

}  // namespace animc
