#include "clip/rig_targets.hpp"

#include <fmt/format.h>

#include <set>

#include "clip/known_names.hpp"
#include "report/ascii.hpp"

namespace animc {
namespace {

/// Whether one of the names is the clip's, or a leading part of its path.
bool is_named_after(std::string_view clip, const KnownNames& rigs) {
  for (std::size_t end = 1; end <= clip.size(); ++end) {
    if ((end == clip.size() || clip[end] == '/') && rigs.find(clip.substr(0, end))) return true;
  }
  return false;
}

bool is_imported(const Track& track, const ReferencedFiles& files) {
  const std::string path = ascii::lower(files.source_path(track.place.file));
  return track.readers != Readers::all || path.ends_with(".tscn") || path.ends_with(".tres");
}

}  // namespace

void check_rig_targets(const ClipSet& set, std::span<const std::string> written_rigs, const ReferencedFiles& files,
                       Diagnostics& diagnostics) {
  if (written_rigs.empty()) return;
  const KnownNames rigs({written_rigs.begin(), written_rigs.end()});
  std::vector<std::string_view> targets;
  for (const Rig& rig : set.rigs) {
    for (const Part& part : rig.parts) targets.insert(targets.end(), part.targets.begin(), part.targets.end());
  }
  KnownNames known(std::move(targets));

  std::set<std::pair<std::uint32_t, std::uint32_t>> reported;  // Derived clips repeat the tracks of others.
  for (const Clip& clip : set.clips) {
    if (!is_named_after(clip.name, rigs)) continue;
    for (const Track& track : clip.tracks) {
      if (track.target.empty() || known.find(track.target) || is_imported(track, files)) continue;
      if (!reported.emplace(track.place.file, track.place.offset).second) continue;
      diagnostics.report("unknown-target", track.place,
                         fmt::format("clip {}: no part answers to the target {}{}", quote(clip.name),
                                     quote(track.target), known.advice(track.target)));
    }
  }
}

}  // namespace animc
