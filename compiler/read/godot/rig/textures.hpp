// Which pixels of which image a texture shows.
#pragma once

#include <map>
#include <optional>
#include <vector>

#include "read/godot/project.hpp"
#include "read/godot/rig/look.hpp"

namespace animc::godot {

/// A frame of a sheet.
struct Cell {
  Rect rect{};    ///< In the image. All 0 if nothing is drawn.
  Rect margin{};  ///< Left, top, right and bottom.
};

struct Texture {
  /// An AtlasTexture's view of the texture within it.
  struct Window {
    Rect region;
    double left, top;  ///< Its margin before the region.
  };

  const Location* image = nullptr;  ///< Null if nothing is drawn.
  double image_width = 0, image_height = 0;
  double width = 0, height = 0;      ///< With margins.
  std::vector<Window> windows;       ///< From the innermost.
  std::optional<Omission> omission;  ///< Why nothing is drawn, unless that is meant.

  /// What shows of a rectangle of the texture.
  Cell cut(Rect area) const;
};

/// Works each texture out once.
class Textures {
 public:
  explicit Textures(Project& project) : project_(project) {}

  const Texture& of(const Reference& reference, int depth = 0);

 private:
  Texture read(const Reference& reference, int depth);
  Texture read_image(const Reference& reference);
  Texture read_atlas(const Resource& atlas, int depth);

  Project& project_;
  std::map<Reference, Texture> known_;
};

}  // namespace animc::godot
