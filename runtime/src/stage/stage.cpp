#include "anim/stage.hpp"

#include <algorithm>

#include "bucket.hpp"
#include "player/level.hpp"

namespace anim {
namespace {

constexpr Name main_name = "main";

}  // namespace

Stage::Stage(const Library& library, std::span<Player> players, std::span<Seat> seats)
    : players_(players.first(std::min(players.size(), seats.size()))), seats_(seats.first(players_.size())) {
  for (Player& player : players_) player = Player(library);
  clear_players();
}

Status Stage::reserve(Capacity capacity, std::span<std::byte> memory) {
  if (memory.size() / capacity.bytes() < players_.size()) return Error::buffer_too_small;
  Status status;
  for (std::size_t index = 0; status && index < players_.size(); ++index) {
    status = players_[index].reserve(capacity, memory.subspan(index * capacity.bytes(), capacity.bytes()));
  }
  return status;
}

Player* Stage::player(Name name) {
  if (name.empty() || name == main_name) return &main();
  for (std::uint32_t entry = bucket_for(name.hash()); entry != 0; entry = seats_[entry - 1].next) {
    if (seats_[entry - 1].hash == name.hash()) return &revive(entry - 1);
  }
  const std::size_t index = name.text().size() <= max_name_size ? free_seat() : 0;
  if (index == 0) return nullptr;
  name_seat(index, name);
  return &revive(index);
}

Player& Stage::main() { return revive(0); }

void Stage::stop_all() {
  for (Player& player : players()) player.stop();
}

void Stage::clear_players() {
  for (Player& player : players()) player.destroy();
  std::ranges::fill(seats_, Seat{});
  players_.front().destroy();
  name_seat(0, main_name);
  used_ = 1;
}

Status Stage::reload() {
  Status status;
  for (Player& player : players()) {
    const Status reloaded = player.reload();
    if (status) status = reloaded;
  }
  return status;
}

std::uint32_t& Stage::bucket_for(std::uint64_t hash) {
  return seats_[detail::bucket_index(hash, seats_.size())].bucket;
}

/// 0, which is `main`'s, if there is none.
std::size_t Stage::free_seat() {
  if (used_ < seats_.size()) return used_++;
  for (std::size_t tried = 1; tried < used_; ++tried) {
    last_reused_ = last_reused_ + 1 < used_ ? last_reused_ + 1 : 1;
    if (!players_[last_reused_].destroyed()) continue;
    std::uint32_t* link = &bucket_for(seats_[last_reused_].hash);
    while (*link != last_reused_ + 1) link = &seats_[*link - 1].next;
    *link = seats_[last_reused_].next;
    return last_reused_;
  }
  return 0;
}

void Stage::name_seat(std::size_t index, Name name) {
  Seat& seat = seats_[index];
  seat.hash = name.hash();
  seat.size = static_cast<std::uint8_t>(name.text().size());
  std::ranges::copy(name.text(), seat.text.begin());
  seat.next = std::exchange(bucket_for(name.hash()), static_cast<std::uint32_t>(index + 1));
}

/// In place, because a handler of the destroyed player may still be running.
Player& Stage::revive(std::size_t index) {
  Player& player = players_[index];
  if (player.destroyed()) {
    detail::PlayerState& state = detail::PlayerAccess::unchecked_state(player);
    state.fault = Error::none;
    state.layer_count = 0;
    if (detail::RoomHeader* room = state.outputs.room) room->parameter_count = 0;
    player.resume().loop(std::nullopt).target(nullptr).stop().speed(1);
  }
  return player;
}

}  // namespace anim
