#include "read/godot/godot.hpp"

#include <algorithm>
#include <map>
#include <tuple>

#include "read/godot/admission.hpp"
#include "read/godot/owner_clips.hpp"

namespace animc {
namespace godot {
namespace {

/// Gives up on the rest of `work` once a file is past its limit, which has been reported.
template <class Work>
void within_budget(Work work) {
  try {
    work();
  } catch (const UnrollBudget::Spent&) {
    return;
  }
}

class SourceFile {
 public:
  SourceFile(Import& import, bool in_folder) : import_(import), in_folder_(in_folder) {}

  Import& import() const { return import_; }

  const std::vector<Owner>& owners(Project& project) {
    if (!has_owners_) within_budget([&] { owners_ = find_owners(import_, project, in_folder_); });
    has_owners_ = true;
    return owners_;
  }

 private:
  Import& import_;
  bool in_folder_;
  bool has_owners_ = false;
  std::vector<Owner> owners_;
};

}  // namespace
}  // namespace godot

struct GodotReader::State {
  godot::Project project;
  std::map<std::uint32_t, godot::SourceFile> sources;
};

GodotReader::GodotReader(godot::Disk& disk) : state_(std::make_unique<State>(State{godot::Project(disk), {}})) {}

GodotReader::~GodotReader() = default;

void GodotReader::add(const Reading& reading, bool in_folder) {
  if (auto import = godot::admit(reading, in_folder)) {
    state_->sources.try_emplace(reading.file, state_->project.add(std::move(import)), in_folder);
  }
}

std::vector<std::string> GodotReader::clip_names(std::uint32_t file) {
  std::vector<std::string> names;
  const auto source = state_->sources.find(file);
  if (source == state_->sources.end()) return names;
  const std::string_view stem = source->second.import().reading.stem;
  for (const godot::Owner& owner : source->second.owners(state_->project)) {
    for (const godot::Owned& owned : owner.animations) names.push_back(owner.clip_name(stem, owned.name));
  }
  return names;
}

void GodotReader::set_stem(std::uint32_t file, std::string_view stem) {
  state_->sources.at(file).import().reading.stem = stem;
}

void GodotReader::finish() {
  const std::unique_ptr<State> state = std::move(state_);  // Baking reuses its memory.
  godot::Project& project = state->project;
  godot::Rigs rigs(project);
  std::vector<godot::SourceFile*> sources;
  sources.reserve(state->sources.size());
  for (auto& entry : state->sources) sources.push_back(&entry.second);
  // Sheets are named by their first use, which must not depend on the order of the arguments.
  std::ranges::stable_sort(sources, {}, [](const godot::SourceFile* source) {
    const godot::Import& import = source->import();
    return std::tuple(!import.document.nodes().empty(), import.reading.stem, import.reading.text);
  });
  for (godot::SourceFile* source : sources) rigs.add_source(source->import(), source->owners(project));
  rigs.plan();
  for (godot::SourceFile* source : sources) {
    godot::within_budget([&] {
      for (const godot::Owner& owner : source->owners(project)) godot::add_clips(source->import(), owner, rigs);
    });
  }
  rigs.write();
}

}  // namespace animc
