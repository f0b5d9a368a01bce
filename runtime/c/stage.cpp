#include "arena.hpp"
#include "convert.hpp"

using namespace anim;
using namespace anim::c;

size_t anim_stage_size(size_t players, const anim_capacity* capacity) {
  ArenaSize size;
  size.add(sizeof(Stage)).add(sizeof(Player), players).add(sizeof(Stage::Seat), players);
  if (capacity != nullptr) size.add(capacity_of(capacity).bytes(), players);
  return size.bytes();
}

anim_status anim_stage_create(void* memory, size_t size, const anim_library* library, size_t players,
                              const anim_capacity* capacity, anim_stage** stage) {
  if (any_null(memory, library, stage)) return ANIM_NULL_ARGUMENT;
  if (players == 0) return ANIM_BAD_NUMBER;
  if (is_too_small(size, anim_stage_size(players, capacity))) return ANIM_BUFFER_TOO_SMALL;
  Arena arena(memory, size);
  void* place = arena.room_for<Stage>();
  auto* made = new (place) Stage{*twin(library), arena.array<Player>(players), arena.array<Stage::Seat>(players)};
  const Status status = capacity != nullptr ? made->reserve(capacity_of(capacity), arena.rest()) : Status();
  if (status) *stage = reinterpret_cast<anim_stage*>(made);
  return code(status);
}

anim_player* anim_stage_player(anim_stage* stage, const char* name) {
  return any_null(stage, name) ? nullptr : handle(twin(stage)->player(name));
}

anim_status anim_stage_names(anim_stage* stage, char (*names)[ANIM_NAME_SIZE], size_t capacity, size_t* count) {
  if (stage == nullptr) return ANIM_NULL_ARGUMENT;
  return fill(names, capacity, count, [stage](auto next) {
    twin(stage)->for_each_player([&next](Name name, Player& /*player*/) {
      if (auto* place = next()) copy_name(name, *place);
    });
  });
}

anim_player* anim_stage_player_at(anim_stage* stage, size_t index) {
  return stage != nullptr && index < twin(stage)->players().size() ? handle(&twin(stage)->players()[index]) : nullptr;
}

anim_status anim_stage_tick(anim_stage* stage, double dt, anim_log* log) {
  if (stage == nullptr) return ANIM_NULL_ARGUMENT;
  return code(log != nullptr ? twin(stage)->tick(time_of(dt), *twin(log)) : twin(stage)->tick(time_of(dt)));
}

anim_status anim_stage_stop_all(anim_stage* stage) {
  if (stage == nullptr) return ANIM_NULL_ARGUMENT;
  twin(stage)->stop_all();
  return ANIM_OK;
}

anim_status anim_stage_clear_players(anim_stage* stage) {
  if (stage == nullptr) return ANIM_NULL_ARGUMENT;
  twin(stage)->clear_players();
  return ANIM_OK;
}

anim_status anim_stage_reload(anim_stage* stage) {
  return stage != nullptr ? code(twin(stage)->reload()) : ANIM_NULL_ARGUMENT;
}
