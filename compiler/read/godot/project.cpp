#include "read/godot/project.hpp"

#include "read/godot/fault.hpp"

namespace animc::godot {
namespace {

std::unique_ptr<Import> scanned(const Reading& reading) {
  auto import = std::make_unique<Import>(reading);
  try {
    import->document.scan();
  } catch (const ReadFault&) {
    return nullptr;
  }
  return import;
}

}  // namespace

Import& Project::add(std::unique_ptr<Import> source) {
  std::unique_ptr<Import>& kept = files_[source->reading.file];
  kept = std::move(source);
  return *kept;
}

const Location& Project::locate(const Import& from, const Section& external) {
  const auto [known, is_new] = locations_.try_emplace(&external);
  if (is_new) known->second = disk_.locate(from.reading.file, external.path);
  return known->second;
}

Import* Project::open(const Import& from, const Section& external) {
  const Location& location = locate(from, external);
  if (location.file) return files_[*location.file].get();
  const std::optional<Reading> reading = disk_.read(from.reading.file, location);
  if (!reading) return nullptr;
  const auto [known, is_new] = files_.try_emplace(reading->file);
  if (is_new) known->second = scanned(*reading);
  return known->second.get();
}

Resource Project::resource(Import& from, const Node& reference) {
  const Section* named = from.document.resource(reference);
  return named ? resolve(from, *named) : Resource{};
}

Resource Project::resolve(Import& from, const Section& named) {
  if (named.tag == "sub_resource") return {&from, &named, named.type};
  Import* file = is_external(named) ? open(from, named) : &from;
  const Section* main = file ? file->document.main_resource() : nullptr;
  return main ? Resource{file, main, file->document.sections().front().type} : Resource{};
}

}  // namespace animc::godot
