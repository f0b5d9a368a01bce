// Gathers the sheets and rigs of a build, written and imported, and gives each name to one of them.
#pragma once

#include <deque>

#include "clip/sheet.hpp"
#include "read/reader.hpp"

namespace animc {

class ArtBuilder {
 public:
  /// A sheet or a rig.
  template <class Item>
  struct Draft {
    Item item;
    std::optional<std::string> import_stem;  ///< Empty if it is written.
  };

  ArtBuilder(Diagnostics& diagnostics, ReferencedFiles& files)
      : diagnostics_(diagnostics), files_(files), images_(files) {}

  void add_sheet(std::string_view name, Place place, const Node& spec, ImportStem stem);
  void add_rig(std::string_view name, Place place, const Node& spec, ImportStem stem);

  /// Where tracks and parts leave the names of the sheets that they use, to be checked at the end.
  std::vector<NameUse>& sheet_uses() { return sheet_uses_; }

  /// Moves the images, sheets and rigs into a set that has its clips.
  void finish(ClipSet& set, bool has_all_names);

 private:
  Diagnostics& diagnostics_;
  ReferencedFiles& files_;
  ImageTable images_;
  SheetReader sheet_reader_{images_};
  std::deque<Draft<Sheet>> sheets_;
  std::deque<Draft<Rig>> rigs_;
  std::vector<NameUse> sheet_uses_;
};

}  // namespace animc
