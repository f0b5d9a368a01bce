// Turns many characters into triangles, in as few draw calls as their order allows.
#pragma once

#include <span>

#include "anim/character.hpp"
#include "anim/tick.hpp"

namespace anim {

/// It has the layout of `SDL_Vertex`. `u` and `v` run from 0 to 1 across the image.
struct Vertex {
  float x, y;
  Color color;
  float u, v;
};

/// Neighbouring triangles that share an image, and so one draw call. Its indices count from the mesh's first vertex.
struct Run {
  Image image;
  std::size_t first_index, index_count;
};

/// Triangles in the game's buffers, back to front. A quad takes four vertices, six indices and at most one run.
class Mesh {
 public:
  Mesh(std::span<Vertex> vertices, std::span<std::int32_t> indices, std::span<Run> runs)
      : vertices_(vertices), indices_(indices), runs_(runs) {}

  /// Appends a character's quads, or refuses and appends none of them if they do not all fit.
  [[nodiscard]] Status add(Character& character);

  /// Appends each of a range of Characters, or of pointers to them, and stops at the first that is refused.
  template <detail::RangeOf<Character> Range>
  [[nodiscard]] Status add(Range&& characters) {
    Status status;
    return detail::in_runs<Character>(characters, [&](std::span<Character* const> run, std::size_t /*first*/) {
      return status ? status = add_run(run) : status;
    });
  }

  void clear() { quad_count_ = run_count_ = 0; }

  std::span<const Vertex> vertices() const { return vertices_.first(quad_count_ * 4); }
  std::span<const std::int32_t> indices() const { return indices_.first(quad_count_ * 6); }
  std::span<const Run> runs() const { return runs_.first(run_count_); }

 private:
  Status add_run(std::span<Character* const> characters);

  std::span<Vertex> vertices_;
  std::span<std::int32_t> indices_;
  std::span<Run> runs_;
  std::size_t quad_count_ = 0, run_count_ = 0;
};

namespace detail {

template <std::size_t Quads>
struct MeshStorage {
  std::array<Vertex, 4 * Quads> vertex_storage;
  std::array<std::int32_t, 6 * Quads> index_storage;
  std::array<Run, Quads> run_storage;
};

}  // namespace detail

/// A Mesh with buffers for that many quads inside it, at 136 bytes each. A large one does not belong on the stack.
template <std::size_t Quads>
class FixedMesh : private detail::MeshStorage<Quads>, public Mesh {
 public:
  FixedMesh() : Mesh(this->vertex_storage, this->index_storage, this->run_storage) {}
  FixedMesh(const FixedMesh&) = delete;
  FixedMesh& operator=(const FixedMesh&) = delete;
  ~FixedMesh() = default;
};

}  // namespace anim
