#include "preview/fault_owners.hpp"

#include <string_view>

namespace animc::preview {

FaultOwners::FaultOwners(const ClipSet& set, std::span<const Source> sources) {
  for (std::size_t index = 0; index < set.clips.size(); ++index) {
    const auto own = [&](Place place) {
      std::vector<std::size_t>& clips = start_at(place);
      if (clips.empty() || clips.back() != index) clips.push_back(index);
    };
    const Clip& clip = set.clips[index];
    own(clip.place);
    own(clip.spec_place);
    for (const Track& track : clip.tracks) own(track.place);
    for (const Window& window : clip.windows) own(window.place);
  }
  for (const Mask& mask : set.masks) start_at(mask.place);
  for (const Sheet& sheet : set.sheets) start_at(sheet.place);
  for (const Rig& rig : set.rigs) start_at(rig.place);

  // Each section of a Godot file ends what came before it.
  for (std::uint32_t file = 0; file < sources.size(); ++file) {
    start_at({file, 0});
    const std::string_view text = sources[file].text;
    for (const std::string_view header : {"\n[sub_resource ", "\n[resource]", "\n[node "}) {
      for (std::size_t at = text.find(header); at != std::string_view::npos; at = text.find(header, at + 1)) {
        start_at({file, static_cast<std::uint32_t>(at)});
      }
    }
  }
}

std::span<const std::size_t> FaultOwners::clips_at(Place place) const {
  return std::prev(starts_.upper_bound({place.file, place.offset}))->second;
}

}  // namespace animc::preview
