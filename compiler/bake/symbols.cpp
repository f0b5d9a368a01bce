#include "bake/symbols.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "anim/name.hpp"
#include "bake/event_data.hpp"

namespace animc {
namespace {

/// A label travels through the sampler as a float.
constexpr std::size_t max_symbols = 1U << 24;

}  // namespace

Symbols::Symbols(const ClipSet& clips, std::vector<BakeFault>& faults) {
  entries_.push_back({0, "", {}});
  for (const Clip& clip : clips.clips) add_clip(clip);
  for (const Mask& mask : clips.masks) {
    add(mask.name, mask.place);
    for (const auto& entry : mask.weights) add(entry.first, mask.place);
  }
  for (const Image& image : clips.images) add(image.name, image.place);
  for (const Sheet& sheet : clips.sheets) add(sheet.name, sheet.place);
  for (const Rig& rig : clips.rigs) add_rig(rig);
  std::sort(entries_.begin(), entries_.end(), [](const Entry& a, const Entry& b) { return a.hash < b.hash; });
  const auto is_repeat = [&faults](const Entry& kept, const Entry& other) {
    if (kept.hash == other.hash && kept.text != other.text) {
      faults.push_back({BakeFault::Kind::name_clash, other.place,
                        fmt::format("'{}' and '{}' have the same hash; change one of them",
                                    std::min(kept.text, other.text), std::max(kept.text, other.text))});
    }
    return kept.hash == other.hash;
  };
  entries_.erase(std::unique(entries_.begin(), entries_.end(), is_repeat), entries_.end());
  if (entries_.size() > max_symbols) {
    faults.push_back({BakeFault::Kind::blob_size,
                      {},
                      fmt::format("the clips are past the limit of {} different strings", max_symbols)});
  }
}

void Symbols::add_clip(const Clip& clip) {
  const auto add_data = [&](const auto& item) {
    if (item.data) for_each_string(*item.data, [&](std::string_view text) { add(text, clip.place); });
  };
  add(clip.name, clip.place);
  add(clip.next, clip.place);
  for (const Track& track : clip.tracks) {
    add(track.target, track.place);
    add(track.sheet, track.place);
    if (!writes_value(track.type) && track.sheet.empty()) continue;
    add(track.name, track.place);
    if (!track.target.empty() || track.name.empty())
      add(joined_names_.emplace_back(full_value_name(track)), track.place);
    for (const std::string& label : track.labels) add(label, track.place);
  }
  for (const Event& event : clip.events) {
    add(event.name, clip.place);
    add(event.hook, clip.place);
    add_data(event);
  }
  for (const Window& window : clip.windows) {
    add(window.name, window.place);
    add_data(window);
  }
  for (const auto& marker : clip.markers) add(marker.first, clip.place);
  if (!clip.blend) return;
  for (const std::string& parameter : clip.blend->parameters) add(parameter, clip.place);
}

void Symbols::add_rig(const Rig& rig) {
  add(rig.name, rig.place);
  for (const Part& part : rig.parts) {
    add(part.name, rig.place);
    for (const std::string& target : part.targets) add(target, rig.place);
    for (const auto& [name, value] : part.values) {
      add(name, rig.place);
      add(value.label, rig.place);
      add(joined_names_.emplace_back(full_value_name(value_owner(part), name)), rig.place);
    }
  }
}

void Symbols::insert(std::string_view text, Place place) {
  const std::uint64_t hash = anim::Name(text).hash();
  // Most strings are repeats of a few, and need not be sorted.
  std::uint32_t& recent = recent_[hash % recent_.size()];
  if (entries_[recent].hash == hash && entries_[recent].text == text) return;
  recent = static_cast<std::uint32_t>(entries_.size());
  entries_.push_back({hash, text, place});
}

std::uint32_t Symbols::find(std::string_view text) const {
  const std::uint64_t hash = anim::Name(text).hash();
  std::size_t low = 0;
  for (std::size_t count = entries_.size(); count > 1; count -= count / 2) {
    low += entries_[low + count / 2].hash <= hash ? count / 2 : 0;
  }
  return static_cast<std::uint32_t>(low);
}

void Symbols::write(const ClipSet& clips, std::vector<anim::schema::Symbol>& records,
                    std::vector<std::uint8_t>& text) const {
  std::vector<std::uint32_t> clip_numbers(entries_.size());
  std::uint32_t number = 0;
  for (const Clip& clip : clips.clips) clip_numbers[(*this)[clip.name]] = ++number;
  for (std::size_t index = 0; index < entries_.size(); ++index) {
    records.emplace_back(entries_[index].hash, static_cast<std::uint32_t>(text.size()), clip_numbers[index]);
    text.insert(text.end(), entries_[index].text.begin(), entries_[index].text.end());
    text.push_back(0);
  }
  records.emplace_back(0, static_cast<std::uint32_t>(text.size()), 0);
}

}  // namespace animc
