#include "read/godot/rig/textures.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "read/godot/fault.hpp"
#include "read/referenced_files.hpp"
#include "report/ascii.hpp"

namespace animc::godot {

Cell Texture::cut(Rect area) const {
  if (!image) return {};
  Rect margin{};
  for (auto window = windows.rbegin(); window != windows.rend(); ++window) {
    for (std::size_t axis = 0; axis < 2; ++axis) {
      const double low = window->region[axis], high = low + window->region[axis + 2];
      const double start = area[axis] + low - (axis == 0 ? window->left : window->top), end = start + area[axis + 2];
      margin[axis] += std::max(0.0, low - start);
      margin[axis + 2] += std::max(0.0, end - high);
      area[axis] = std::max(start, low);
      area[axis + 2] = std::min(end, high) - area[axis];
    }
  }
  // No image is near that large, and a sheet holds no greater numbers.
  const auto is_too_large = [](double pixels) { return std::abs(pixels) > 1 << 24; };
  if (std::ranges::any_of(area, is_too_large) || std::ranges::any_of(margin, is_too_large)) return {};
  return area[2] > 0 && area[3] > 0 ? Cell{area, margin} : Cell{};
}

const Texture& Textures::of(const Reference& reference, int depth) {
  if (const auto known = known_.find(reference); known != known_.end()) return known->second;
  return known_.try_emplace(reference, read(reference, depth)).first->second;
}

Texture Textures::read(const Reference& reference, int depth) {
  constexpr int deepest_atlas = 16;
  if (!reference.section) return {};
  const Section& section = *reference.section;
  if (is_external(section) && !ascii::lower(section.path).ends_with(".tres")) return read_image(reference);
  const Resource resource = project_.resolve(*reference.file, section);
  const auto without = [&](std::string_view reason) {
    return Texture{.omission = Omission{"the texture", std::string(label_of(section)), std::string(reason)}};
  };
  if (!resource.section) return without("it is missing, or is not a text resource of Godot 4");
  if (resource.type != "AtlasTexture") return without("it is of type " + quote(resource.type));
  if (depth == deepest_atlas) return without(fmt::format("it lies within itself, or within {} others", deepest_atlas));
  try {
    return read_atlas(resource, depth);
  } catch (const ReadFault&) {
    return without("it is malformed");
  }
}

Texture Textures::read_image(const Reference& reference) {
  const std::string path(reference.section->path);
  if (path.empty() || path.find('\0') != std::string::npos)
    return {.omission = Omission{"the image", path, "it has no usable path"}};
  const Location& location = project_.locate(*reference.file, *reference.section);
  const ImageSize& size = reference.file->reading.files().image_size(location.path);
  if (!size.fault.empty()) return {.omission = Omission{"the image", path, "it " + size.fault}};
  const auto width = static_cast<double>(size.width), height = static_cast<double>(size.height);
  return {&location, width, height, width, height};
}

Texture Textures::read_atlas(const Resource& atlas, int depth) {
  Texture texture = of(reference_of({atlas.file, atlas.value("atlas")}), depth + 1);
  Rect region = numbers_of(atlas.value("region"), 4).value_or(Rect{});
  const Rect margin = numbers_of(atlas.value("margin"), 4).value_or(Rect{});
  region[2] = std::floor(region[2]) == 0 ? texture.width : std::floor(region[2]);
  region[3] = std::floor(region[3]) == 0 ? texture.height : std::floor(region[3]);
  texture.width = region[2] + margin[2];
  texture.height = region[3] + margin[3];
  if (texture.image) texture.windows.push_back({region, margin[0], margin[1]});
  return texture;
}

}  // namespace animc::godot
