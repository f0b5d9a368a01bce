#include "arena.hpp"
#include "convert.hpp"

using namespace anim;
using namespace anim::c;

namespace {

template <class Handle, class Call>
anim_status on_character(Handle* player, Call call) {
  if (player == nullptr) return ANIM_NULL_ARGUMENT;
  auto* character = character_of(player);
  return character != nullptr ? call(*character) : ANIM_NO_RIG;
}

Rig rig_of(const anim_player* player) {
  const Character* character = character_of(player);
  return character != nullptr ? character->rig() : Rig();
}

}  // namespace

Character* anim::c::character_of(anim_player* player) {
  auto* character = static_cast<Character*>(twin(player));
  return character != nullptr && character->rig() ? character : nullptr;
}

size_t anim_character_size(const anim_bank* bank, const char* rig, const anim_capacity* extra) {
  const Rig found = rig != nullptr ? view_of(bank).rig(rig) : Rig();
  return found ? ArenaSize().add(sizeof(Character)).add(1, found.bytes(capacity_of(extra))).bytes() : 0;
}

anim_status anim_character_create(void* memory, size_t size, const anim_library* library, const anim_bank* bank,
                                  const char* rig, const anim_capacity* extra, anim_player** character) {
  if (any_null(bank, rig, character)) return ANIM_NULL_ARGUMENT;
  const Rig found = view_of(bank).rig(rig);
  if (!found) return ANIM_UNKNOWN_RIG;  // Its size was 0, for which `malloc` may well have given NULL.
  if (memory == nullptr) return ANIM_NULL_ARGUMENT;
  if (is_too_small(size, anim_character_size(bank, rig, extra))) return ANIM_BUFFER_TOO_SMALL;
  Arena arena(memory, size);
  void* place = arena.room_for<Character>();
  Character* made = library != nullptr ? new (place) Character(*twin(library), found, arena.rest(), capacity_of(extra))
                                       : new (place) Character(found, arena.rest(), capacity_of(extra));
  if (*made) *character = handle(made);
  return code(made->status());
}

size_t anim_character_reload_size(const anim_player* character, const anim_bank* bank) {
  const Character* found = character_of(character);
  return found != nullptr ? found->reload_bytes(view_of(bank)) : 0;
}

anim_status anim_character_reload(anim_player* character, const anim_bank* bank, void* memory, size_t size) {
  if (any_null(bank, memory)) return ANIM_NULL_ARGUMENT;
  return on_character(character,
                      [=](Character& found) { return code(found.reload(view_of(bank), Arena(memory, size).rest())); });
}

size_t anim_part_count(const anim_player* character) { return rig_of(character).part_count(); }

const char* anim_part_name(const anim_player* character, size_t index) {
  return index < anim_part_count(character) ? text_of(rig_of(character).part_at(index)) : nullptr;
}

size_t anim_part_parent(const anim_player* character, size_t index) {
  return index < anim_part_count(character) ? rig_of(character).parent_of(index) : 0;
}

anim_status anim_find_part(const anim_player* character, const char* name, size_t* index) {
  if (any_null(name, index)) return ANIM_NULL_ARGUMENT;
  return on_character(character, [=](const Character& found) -> anim_status {
    const std::optional<size_t> part = found.rig().find_part(name);
    if (part) *index = *part;
    return part ? ANIM_OK : ANIM_UNKNOWN_PART;
  });
}

anim_part* anim_parts(anim_player* character) {
  Character* found = character_of(character);
  return found != nullptr ? reinterpret_cast<anim_part*>(found->parts().data()) : nullptr;
}

anim_status anim_set_sheet(anim_player* character, const char* part, const char* sheet) {
  if (part == nullptr) return ANIM_NULL_ARGUMENT;
  return on_character(
      character, [=](Character& found) { return code(found.sheet(part, sheet != nullptr ? Name(sheet) : Name())); });
}

anim_status anim_place(anim_player* character, float x, float y, float angle, float scale_x, float scale_y,
                       uint32_t rgba) {
  return on_character(character, [=](Character& found) {
    return code(found.place({x, y, angle, scale_x, scale_y, Color::unpack(rgba)}));
  });
}

const anim_transform* anim_world(anim_player* character) {
  Character* found = character_of(character);
  return found != nullptr ? reinterpret_cast<const anim_transform*>(found->world().data()) : nullptr;
}

anim_status anim_draw(anim_player* character, anim_quad* quads, size_t capacity, size_t* count) {
  if (is_missing(quads, capacity) || count == nullptr) return ANIM_NULL_ARGUMENT;
  return on_character(character, [=](Character& found) {
    const Drawing drawing = found.draw({twin(quads), capacity});
    *count = drawing.size();
    return code(drawing);
  });
}

anim_status anim_draw_mesh(anim_player* const* characters, size_t count, anim_mesh* mesh) {
  if (is_missing(characters, count) || mesh == nullptr || is_missing(mesh->vertices, mesh->vertex_capacity) ||
      is_missing(mesh->indices, mesh->index_capacity) || is_missing(mesh->runs, mesh->run_capacity)) {
    return ANIM_NULL_ARGUMENT;
  }
  for (anim_player* player : std::span(characters, count)) {
    if (character_of(player) == nullptr) return player == nullptr ? ANIM_NULL_ARGUMENT : ANIM_NO_RIG;
  }
  Mesh filled({twin(mesh->vertices), mesh->vertex_capacity}, {mesh->indices, mesh->index_capacity},
              {twin(mesh->runs), mesh->run_capacity});
  const Status status = filled.add(std::span(reinterpret_cast<Character* const*>(characters), count));
  mesh->vertex_count = filled.vertices().size();
  mesh->index_count = filled.indices().size();
  mesh->run_count = filled.runs().size();
  return code(status);
}
