// The Godot files of a build and those that they refer to, each scanned once.
#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <string_view>

#include "read/godot/disk.hpp"
#include "read/godot/import.hpp"

namespace animc::godot {

/// A built-in resource, or the main resource of a file.
struct Resource {
  Import* file = nullptr;
  const Section* section = nullptr;
  std::string_view type;  ///< Empty if there is no such resource.

  Node value(std::string_view key) const { return file->document.value(*section, key); }
};

class Project {
 public:
  explicit Project(Disk& disk) : disk_(disk) {}

  /// Takes a source of the build whose document has been scanned.
  Import& add(std::unique_ptr<Import> source);

  // `external` is an `ext_resource` section of the file `from`.
  const Location& locate(const Import& from, const Section& external);
  bool is_in_build(const Import& from, const Section& external) { return locate(from, external).file.has_value(); }
  /// Null if the file is missing, or is no text of Godot 4.
  Import* open(const Import& from, const Section& external);

  /// What a `SubResource` or `ExtResource` names. Throws a ReadFault if `from` has no such id.
  Resource resource(Import& from, const Node& reference);
  /// The same for a `sub_resource`, `ext_resource` or `resource` section.
  Resource resolve(Import& from, const Section& named);

 private:
  Disk& disk_;
  std::map<std::uint32_t, std::unique_ptr<Import>> files_;  // Null for one that cannot be scanned.
  std::map<const Section*, Location> locations_;
};

}  // namespace animc::godot
