#include "clip/art_builder.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "clip/rig.hpp"
#include "clip/rig_targets.hpp"

namespace animc {
namespace {

bool have_same_content(const Sheet& a, const Sheet& b) { return a.frames == b.frames; }
bool have_same_content(const Rig& a, const Rig& b) { return a.parts == b.parts; }

/// The new names of imported sheets or rigs, by their source and the name that it knows them by.
class Renames {
 public:
  void add(std::uint32_t file, const std::string& old_name, const std::string& new_name) {
    new_names_.try_emplace({file, old_name}, new_name);
  }
  bool empty() const { return new_names_.empty(); }
  void apply(std::uint32_t file, std::string& name) const {
    if (const auto found = new_names_.find({file, name}); found != new_names_.end()) name = found->second;
  }

 private:
  std::map<std::pair<std::uint32_t, std::string>, std::string> new_names_;
};

/// Gives each name to one sheet, or to one rig. Only written ones can be at fault, so that no import fails a build.
template <class Item>
class NameSettler {
 public:
  using Draft = ArtBuilder::Draft<Item>;

  NameSettler(std::string_view kind, const ReferencedFiles& files, Diagnostics& diagnostics)
      : kind_(kind), files_(files), diagnostics_(diagnostics) {}

  /// Sorted by name.
  std::vector<Item> settle(std::deque<Draft>& drafts, Renames& renames) {
    std::vector<Claim> claims;
    for (Draft& draft : drafts) {
      if (draft.import_stem) {
        claims.push_back({&draft, *draft.import_stem, draft.item.name});
      } else {
        add_written(draft);
      }
    }
    part_by_extension(claims);
    std::stable_sort(claims.begin(), claims.end(), [&](const Claim& a, const Claim& b) { return path(a) < path(b); });
    std::vector<Claim*> refused;
    for (Claim& claim : claims) {
      const Draft& holder = *holders_.try_emplace(claim.name, claim.draft).first->second;
      if (holder.import_stem && !have_same_content(holder.item, claim.draft->item)) refused.push_back(&claim);
    }
    for (Claim* claim : refused) give_number(*claim);
    for (const Claim& claim : claims) {
      const Item& item = claim.draft->item;
      if (claim.name != item.name) renames.add(item.place.file, item.name, claim.name);
    }

    std::vector<Item> items;
    items.reserve(holders_.size());
    for (auto& [name, draft] : holders_) items.emplace_back(std::move(draft->item)).name = name;
    return items;
  }

 private:
  /// An imported item, and the name that it asks for.
  struct Claim {
    Draft* draft;
    std::string_view stem;
    std::string name;
  };

  const std::string& path(const Claim& claim) const { return files_.source_path(claim.draft->item.place.file); }

  std::string_view extension(const Claim& claim) const {
    const std::string_view text = path(claim);
    const std::size_t dot = text.find_last_of("./");
    return dot != std::string_view::npos && text[dot] == '.' ? text.substr(dot) : std::string_view();
  }

  void add_written(Draft& draft) {
    const auto [first, is_new] = holders_.try_emplace(draft.item.name, &draft);
    if (is_new) return;
    diagnostics_.report("duplicate-name", draft.item.place,
                        fmt::format("{} {} is defined twice; the first is at", kind_, quote(draft.item.name)),
                        first->second->item.place);
  }

  /// Where files that differ only in extension give one name, all but a scene keep their extension in their stem.
  void part_by_extension(std::vector<Claim>& claims) const {
    std::map<std::pair<std::string_view, std::string_view>, std::set<std::string_view>> extensions;
    for (const Claim& claim : claims) extensions[{claim.stem, claim.draft->item.name}].insert(extension(claim));
    for (Claim& claim : claims) {
      if (extensions[{claim.stem, claim.draft->item.name}].size() > 1 && claim.name.starts_with(claim.stem) &&
          !ascii::same_ignoring_case(extension(claim), ".tscn")) {
        claim.name.insert(claim.stem.size(), extension(claim));
      }
    }
  }

  void give_number(Claim& claim) {
    const Place first = holders_[claim.name]->item.place;
    const std::string numbered = numbered_name(claim.name, last_numbers_, [&](const std::string& name) {
      return holders_.try_emplace(name, claim.draft).second;
    });
    diagnostics_.report(
        "renamed", claim.draft->item.place,
        fmt::format("this {} is called {}, as {} is the name of the one at", kind_, quote(numbered), quote(claim.name)),
        first);
    claim.name = numbered;
  }

  std::string_view kind_;
  const ReferencedFiles& files_;
  Diagnostics& diagnostics_;
  std::map<std::string, Draft*> holders_;
  std::map<std::string, int> last_numbers_;
};

void follow_renames(const Renames& renames, std::vector<Clip>& clips) {
  for (Clip& clip : clips) {
    for (Track& track : clip.tracks) {
      renames.apply(track.place.file, track.sheet);
      if (track.type != TrackType::sheet) continue;
      for (std::string& sheet : track.labels) renames.apply(track.place.file, sheet);
    }
  }
}

}  // namespace

void ArtBuilder::add_sheet(std::string_view name, Place place, const Node& spec, ImportStem stem) {
  const Checker check = Checker(place.file, diagnostics_).about("sheet", name);
  sheets_.push_back({{std::string(name), sheet_reader_.read(check, spec, stem.has_value()), place},
                     std::optional<std::string>(stem)});
}

void ArtBuilder::add_rig(std::string_view name, Place place, const Node& spec, ImportStem stem) {
  const Checker check = Checker(place.file, diagnostics_).about("rig", name);
  rigs_.push_back({{std::string(name), read_parts(check, spec, sheet_uses_), place}, std::optional<std::string>(stem)});
}

void ArtBuilder::finish(ClipSet& set, bool has_all_names) {
  Renames renames, unused;
  set.sheets = NameSettler<Sheet>("sheet", files_, diagnostics_).settle(sheets_, renames);
  if (!renames.empty()) follow_renames(renames, set.clips);
  std::vector<std::string> written_rigs;
  for (Draft<Rig>& rig : rigs_) {
    if (!rig.import_stem) written_rigs.push_back(rig.item.name);
    for (Part& part : rig.item.parts) renames.apply(rig.item.place.file, part.sheet);
  }
  set.rigs = NameSettler<Rig>("rig", files_, diagnostics_).settle(rigs_, unused);
  images_.finish(set, diagnostics_);
  if (has_all_names) check_rig_targets(set, written_rigs, files_, diagnostics_);

  std::vector<std::string_view> names;
  names.reserve(set.sheets.size());
  for (const Sheet& sheet : set.sheets) names.emplace_back(sheet.name);
  KnownNames known(std::move(names));
  for (auto& [name, place] : sheet_uses_) {
    renames.apply(place.file, name);
    if (!has_all_names || known.find(name)) continue;
    diagnostics_.report("unknown-sheet", place, fmt::format("unknown sheet {}{}", quote(name), known.advice(name)));
  }
}

}  // namespace animc
