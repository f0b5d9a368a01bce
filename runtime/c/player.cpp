// A player's memory, its nodes, its advance and its saved state.
#include "arena.hpp"
#include "convert.hpp"

using namespace anim;
using namespace anim::c;

namespace {

template <class Custom>
anim_status bind_node(anim_player* player, const char* target, Custom* node) {
  if (player == nullptr) return ANIM_NULL_ARGUMENT;
  if (character_of(player) != nullptr) return ANIM_HAS_RIG;
  const Binding binding = node != nullptr ? Binding(*node) : Binding();
  return target != nullptr ? code(twin(player)->bind(target, binding)) : code(twin(player)->target(binding));
}

}  // namespace

void AttributedNode::set_attribute(Name name, float number) const {
  if (setter != nullptr) setter(user, text_of(name), number);
}

anim_status anim_node_init(anim_node* node) {
  if (node == nullptr) return ANIM_NULL_ARGUMENT;
  new (node) Node;
  return ANIM_OK;
}

size_t anim_player_size(const anim_capacity* capacity) {
  return ArenaSize().add(sizeof(Player)).add(1, capacity != nullptr ? capacity_of(capacity).bytes() : 0).bytes();
}

anim_status anim_player_create(void* memory, size_t size, const anim_library* library, const anim_capacity* capacity,
                               anim_player** player) {
  if (any_null(memory, player)) return ANIM_NULL_ARGUMENT;
  if (is_too_small(size, anim_player_size(capacity))) return ANIM_BUFFER_TOO_SMALL;
  Arena arena(memory, size);
  void* place = arena.room_for<Player>();
  Player* made = library != nullptr ? new (place) Player(*twin(library)) : new (place) Player;
  const Status status = capacity != nullptr ? made->reserve(capacity_of(capacity), arena.rest()) : Status();
  if (status) *player = handle(made);
  return code(status);
}

anim_status anim_reserve(anim_player* player, const anim_capacity* capacity, void* memory, size_t size) {
  if (any_null(player, capacity, memory)) return ANIM_NULL_ARGUMENT;
  return code(twin(player)->reserve(capacity_of(capacity), Arena(memory, size).rest()));
}

anim_status anim_destroy(anim_player* player) {
  if (player == nullptr) return ANIM_NULL_ARGUMENT;
  twin(player)->destroy();
  return ANIM_OK;
}

anim_status anim_bind(anim_player* player, const char* target, anim_node* node) {
  return bind_node(player, target, twin(node));
}

anim_status anim_bind_attributed(anim_player* player, const char* target, anim_attributed_node* node) {
  return bind_node(player, target, reinterpret_cast<AttributedNode*>(node));
}

anim_status anim_bind_id(anim_player* player, const char* id) {
  return any_null(player, id) ? ANIM_NULL_ARGUMENT : code(twin(player)->target(Name(id)));
}

anim_node* anim_bound(const anim_player* player, const char* target) {
  if (player == nullptr) return nullptr;
  const Binding binding = target != nullptr ? twin(player)->bound(target) : twin(player)->target();
  return static_cast<anim_node*>(binding.object());
}

anim_status anim_unbound_targets(const anim_player* player, const char** names, size_t capacity, size_t* count) {
  if (player == nullptr) return ANIM_NULL_ARGUMENT;
  return fill_names(names, capacity, count, [player](auto add) { twin(player)->for_each_unbound_target(add); });
}

anim_status anim_advance(anim_player* player, double dt, anim_log* log) {
  if (player == nullptr) return ANIM_NULL_ARGUMENT;
  return code(log != nullptr ? twin(player)->advance(time_of(dt), *twin(log)) : twin(player)->advance(time_of(dt)));
}

anim_status anim_advance_all(anim_player* const* players, size_t count, double dt, anim_log* log) {
  if (is_missing(players, count)) return ANIM_NULL_ARGUMENT;
  if (std::find(players, players + count, nullptr) != players + count) return ANIM_NULL_ARGUMENT;
  const std::span all(reinterpret_cast<Player* const*>(players), count);
  return code(log != nullptr ? anim::advance(all, time_of(dt), *twin(log)) : anim::advance(all, time_of(dt)));
}

size_t anim_saved_size(const anim_player* player) { return player != nullptr ? twin(player)->saved_size() : 0; }

anim_status anim_save(const anim_player* player, void* bytes, size_t size) {
  if (any_null(player, bytes)) return ANIM_NULL_ARGUMENT;
  return code(twin(player)->save({static_cast<std::byte*>(bytes), size}));
}

anim_status anim_restore(anim_player* player, const void* bytes, size_t size, const anim_bank* bank) {
  if (any_null(player, bytes)) return ANIM_NULL_ARGUMENT;
  const std::span state(static_cast<const std::byte*>(bytes), size);
  return code(bank != nullptr ? twin(player)->restore(state, view_of(bank)) : twin(player)->restore(state));
}

anim_status anim_reload(anim_player* player, const anim_bank* bank) {
  if (player == nullptr) return ANIM_NULL_ARGUMENT;
  return code(bank != nullptr ? twin(player)->reload(view_of(bank)) : twin(player)->reload());
}
