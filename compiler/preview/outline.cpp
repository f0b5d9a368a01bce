#include "preview/outline.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "clip/json.hpp"
#include "preview/fault_owners.hpp"
#include "report/listing.hpp"
#include "report/utf8.hpp"

namespace animc::preview {
namespace {

template <class Items, class Write>
std::string json_array(const Items& items, Write write) {
  std::string json = "[";
  for (const auto& item : items) json += fmt::format("{}{}", json.size() > 1 ? "," : "", write(item));
  return json + "]";
}

std::string_view page_type(TrackType type) {
  if (type == TrackType::scale_x) return "scale_x";
  return type == TrackType::scale_y ? "scale_y" : type_name(type);
}

std::string track_json(const Track& track, double duration) {
  std::string json = fmt::format(R"({{"target":{},"type":"{}")", json_string(track.target.empty() ? "." : track.target),
                                 page_type(track.type));
  if (!track.name.empty()) json += R"(,"name":)" + json_string(track.name);
  if (track.readers != Readers::all) json += fmt::format(R"(,"rig":{})", track.readers == Readers::with_rig);
  if (track.motion) json += R"(,"motion":true)";
  std::vector<double> times;
  for (const Key& key : track.keys) {
    if (key.time >= 0 && key.time <= duration) times.push_back(key.time);
  }
  return json + fmt::format(R"(,"keys":[{}]}})", fmt::join(times, ","));
}

std::string rig_json(const Rig& rig) {
  std::vector<std::string_view> targets;
  bool has_pictures = false;
  for (const Part& part : rig.parts) {
    targets.insert(targets.end(), part.targets.begin(), part.targets.end());
    has_pictures = has_pictures || !part.sheet.empty();
  }
  return fmt::format(R"({{"name":{},"file":{},"targets":{},"hasPictures":{}}})", json_string(rig.name), rig.place.file,
                     json_array(targets, json_string), has_pictures);
}

std::string faults_json(const Compilation& compilation) {
  const Listing listing = list_faults(compilation.diagnostics, compilation.sources, Diagnostics::kept_per_file);
  if (listing.faults.empty()) return "[]";
  const FaultOwners owners(compilation.clips, compilation.sources);
  return json_array(listing.faults, [&](const ListedFault& fault) {
    const Place place{static_cast<std::uint32_t>(fault.source - compilation.sources.data()),
                      static_cast<std::uint32_t>(fault.offset)};
    // A page is passed around, so it names the file without the folders that lead to it.
    const std::string_view path = fault.source->path, file = path.substr(path.find_last_of("/\\") + 1);
    return fmt::format(R"({{"severity":"{}","code":"{}","message":{},"place":{},"file":{},"clips":[{}]}})",
                       name_of(fault.code->severity), fault.code->id, json_string(utf8::printable(fault.message)),
                       json_string(fmt::format("{}:{}:{}", utf8::printable(file), fault.line, fault.column)),
                       place.file, fmt::join(owners.clips_at(place), ","));
  });
}

}  // namespace

std::string outline_json(const Compilation& compilation) {
  const ClipSet& set = compilation.clips;
  return fmt::format(R"({{"clipFiles":{},"rigs":{},"faults":{}}})",
                     json_array(set.clips, [](const Clip& clip) { return clip.place.file; }),
                     json_array(set.rigs, rig_json), faults_json(compilation));
}

std::string tracks_json(const Clip& clip) {
  std::vector<const Track*> played;
  for (const Track& track : clip.tracks) {
    if (track.readers != Readers::none) played.push_back(&track);
  }
  return json_array(played, [&clip](const Track* track) { return track_json(*track, clip.duration); });
}

}  // namespace animc::preview
