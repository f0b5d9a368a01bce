#include "canvas.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

SDL_FPoint Placement::point(float x, float y) const {
  return {origin.x + x_axis.x * x + y_axis.x * y, origin.y + x_axis.y * x + y_axis.y * y};
}

Placement Placement::child(const anim::Node& node) const {
  const Placement axes{.x_axis = x_axis, .y_axis = y_axis};
  const float cos = std::cos(node.angle), sin = std::sin(node.angle);
  const auto times = [](int a, int b) { return static_cast<std::uint8_t>(a * b / 255); };
  const int opacity = node.visible ? static_cast<int>(static_cast<float>(node.color.a) * node.alpha) : 0;
  return {
      point(node.x, node.y),
      axes.point(cos * node.scale_x, sin * node.scale_x),
      axes.point(-sin * node.scale_y, cos * node.scale_y),
      {times(tint.r, node.color.r), times(tint.g, node.color.g), times(tint.b, node.color.b), times(tint.a, opacity)}};
}

void Canvas::rectangle(SDL_FRect area, anim::Color color) {
  const std::size_t first = vertices_.size();
  add_corner({area.x, area.y}, color);
  add_corner({area.x + area.w, area.y}, color);
  add_corner({area.x + area.w, area.y + area.h}, color);
  add_corner({area.x, area.y + area.h}, color);
  close_polygon(first);
}

void Canvas::box(const Placement& placement) {
  constexpr float half_size = 8;
  constexpr int points_in_a_corner = 5;
  const float scale_x = std::hypot(placement.x_axis.x, placement.x_axis.y);
  const float scale_y = std::hypot(placement.y_axis.x, placement.y_axis.y);
  const float radius = 0.6F * half_size * std::min(scale_x, scale_y);
  if (!(radius > 0)) return;

  const std::size_t first = vertices_.size();
  for (int index = 0; index < 4 * points_in_a_corner; ++index) {
    const float angle = (static_cast<float>(index) + 0.5F) * std::numbers::pi_v<float> / (2 * points_in_a_corner);
    const auto reach = [radius](float direction, float scale) {
      return std::copysign(half_size - radius / scale, direction) + direction * radius / scale;
    };
    add_corner(placement.point(reach(std::cos(angle), scale_x), reach(std::sin(angle), scale_y)), placement.tint);
  }
  close_polygon(first);
}

void Canvas::present(SDL_Renderer* renderer) {
  SDL_SetRenderDrawBlendMode(renderer, SDL_BLENDMODE_BLEND);
  SDL_RenderClear(renderer);
  SDL_RenderGeometry(renderer, nullptr, vertices_.data(), static_cast<int>(vertices_.size()), triangles_.data(),
                     static_cast<int>(triangles_.size()));
  SDL_RenderPresent(renderer);
  vertices_.clear();
  triangles_.clear();
}

void Canvas::close_polygon(std::size_t first) {
  const int hub = static_cast<int>(first);
  for (int corner = hub + 2; corner < static_cast<int>(vertices_.size()); ++corner) {
    triangles_.insert(triangles_.end(), {hub, corner - 1, corner});
  }
}

void Canvas::add_corner(SDL_FPoint point, anim::Color color) {
  vertices_.push_back({point, {color.r, color.g, color.b, color.a}, {}});
}
