// All that it takes to put a character on the screen.
#include "show.hpp"

#include <vector>

#include "require.hpp"

SDL_Keycode show(Window& window, Textures& textures, anim::Rig rig, anim::Clip clip, anim::Placement placement) {
  std::vector<std::byte> memory(rig.bytes());
  anim::Character character(rig, memory);  // Every part is bound, and at rest.
  character.place(placement);
  if (clip) require(character.play(clip, {.loop = anim::Loop::loop}));

  std::vector<anim::Vertex> vertices(4 * rig.part_count());
  std::vector<std::int32_t> indices(6 * rig.part_count());
  std::vector<anim::Run> runs(rig.part_count());

  for (;;) {
    anim::Mesh mesh(vertices, indices, runs);
    require(mesh.add(character));  // Triangles back to front, in runs that share an image.
    for (const anim::Run& run : mesh.runs()) {
      SDL_RenderGeometry(window.renderer(), textures[run.image], reinterpret_cast<SDL_Vertex*>(vertices.data()),
                         int(mesh.vertices().size()), &indices[run.first_index], int(run.index_count));
    }
    character.advance(window.present());
    if (const SDL_Keycode key = window.next_key()) return key;
  }
}
