#include "anim/mesh.hpp"

#include "hints.hpp"
#include "rig/pictures.hpp"

namespace anim {
namespace detail {
namespace {

/// The corners of a picture in the world, and its left, top, right and bottom in its image, from 0 to 1.
struct Corners {
  Float4 xs, ys, edges;
};

/// Cuts off what lies outside the image, where renderers would repeat its border or refuse to draw.
Corners clipped(const Corners& whole) {
  const Float4 edges = xsimd::min(at_least(whole.edges, Float4(0.0F)), Float4(1.0F));
  const Float4 start = join_pairs(whole.edges, whole.edges), size = join_high_pairs(whole.edges, whole.edges) - start;
  const Float4 shares = (edges - start) / at_least(size, Float4(std::numeric_limits<float>::min()));
  const Float4 across{lane(shares, 0), lane(shares, 2), lane(shares, 2), lane(shares, 0)};
  const Float4 down{lane(shares, 1), lane(shares, 1), lane(shares, 3), lane(shares, 3)};
  const auto cut = [&](Float4 corners) {
    const Float4 first(lane(corners, 0));
    return first + (Float4(lane(corners, 1)) - first) * across + (Float4(lane(corners, 3)) - first) * down;
  };
  return {cut(whole.xs), cut(whole.ys), edges};
}

void write_vertices(const Picture& picture, const schema::ImageRecord& image, Vertex* vertices) {
  const Float4 rect = Float4::load_unaligned(at_byte<float>(&picture.frame, 0)),
               size = load_pair(at_byte<float>(&image, sizeof(std::uint32_t)));
  Corners corners{picture.xs, picture.ys, (rect + join_pairs(Float4(0.0F), rect)) / join_pairs(size, size)};
  if (!xsimd::all((Float4(0.0F) <= corners.edges) & (corners.edges <= Float4(1.0F)))) [[unlikely]]
    corners = clipped(corners);
  const auto [left, top, right, bottom] = std::bit_cast<std::array<float, 4>>(corners.edges);
  const auto xs = std::bit_cast<std::array<float, 4>>(corners.xs), ys = std::bit_cast<std::array<float, 4>>(corners.ys);
  vertices[0] = {xs[0], ys[0], picture.color, left, top};
  vertices[1] = {xs[1], ys[1], picture.color, right, top};
  vertices[2] = {xs[2], ys[2], picture.color, right, bottom};
  vertices[3] = {xs[3], ys[3], picture.color, left, bottom};
}

}  // namespace
}  // namespace detail

using namespace detail;

Status Mesh::add(Character& character) {
  const std::optional<RigTables> tables = tables_of(character);
  if (!tables) return character.status();
  const schema::Blob& blob = ClipAccess::blob(tables->state().rig);
  const std::span<const schema::ImageRecord> images = items(blob.art()->images());
  const std::size_t most_quads = std::min({vertices_.size() / 4, indices_.size() / 6, std::size_t{1} << 28});
  std::size_t quad_count = quad_count_, run_count = run_count_;
  const bool fits = for_each_picture(*tables, [&](const Picture& picture) {
    if (quad_count == most_quads) return false;
    if (const Image image(&blob, picture.frame.image()); run_count == 0 || runs_[run_count - 1].image != image) {
      if (run_count == runs_.size()) return false;
      runs_[run_count++] = {image, quad_count * 6, 0};
    }
    runs_[run_count - 1].index_count += 6;
    write_vertices(picture, images[picture.frame.image()], &vertices_[quad_count * 4]);
    const auto first = static_cast<std::int32_t>(quad_count * 4);
    const std::array<std::int32_t, 6> triangles{first, first + 1, first + 2, first, first + 2, first + 3};
    std::memcpy(&indices_[quad_count++ * 6], triangles.data(), sizeof triangles);
    return true;
  });
  if (!fits) {
    if (run_count_ != 0) runs_[run_count_ - 1].index_count = quad_count_ * 6 - runs_[run_count_ - 1].first_index;
    return Error::buffer_too_small;
  }
  quad_count_ = quad_count;
  run_count_ = run_count;
  return {};
}

Status Mesh::add_run(std::span<Character* const> characters) {
  for (Character* character : characters) {
    if (const Status status = add(*character); !status) return status;
  }
  return {};
}

}  // namespace anim
