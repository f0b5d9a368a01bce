#pragma once

#include <SDL.h>

#include <anim/anim.hpp>
#include <vector>

inline constexpr int screen_width = 960, screen_height = 540;

/// Where a node is on the screen, once its parents have had their say.
struct Placement {
  SDL_FPoint origin{0, 0}, x_axis{1, 0}, y_axis{0, 1};
  anim::Color tint;

  SDL_FPoint point(float x, float y) const;
  /// The placement of a node that hangs from this one.
  Placement child(const anim::Node& node) const;
};

/// Gathers a frame's shapes, and draws them in one call.
class Canvas {
 public:
  void rectangle(SDL_FRect area, anim::Color color);
  /// A rounded box, 16 units square at scale 1, as on the stage of `animc preview`.
  void box(const Placement& placement);
  void present(SDL_Renderer* renderer);

 private:
  /// Fills the convex polygon whose corners are the vertices from `first` on.
  void close_polygon(std::size_t first);
  void add_corner(SDL_FPoint point, anim::Color color);

  std::vector<SDL_Vertex> vertices_;
  std::vector<int> triangles_;
};
