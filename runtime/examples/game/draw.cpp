#include "draw.hpp"

void draw(World& world, SDL_Renderer* renderer, Textures& textures) {
  static anim::FixedMesh<8192> mesh;  // It is too large for the stack.
  mesh.clear();
  require(mesh.add(world.figures()));

  for (const anim::Run& run : mesh.runs()) {
    SDL_RenderGeometry(renderer, textures[run.image], reinterpret_cast<const SDL_Vertex*>(mesh.vertices().data()),
                       static_cast<int>(mesh.vertices().size()), &mesh.indices()[run.first_index],
                       static_cast<int>(run.index_count));
  }
}
