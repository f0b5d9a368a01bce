#pragma once

#include <array>
#include <span>

#include "anim/library.hpp"
#include "anim/tick.hpp"

namespace anim {

/// Players by name, with one tick for all. `stage->play("run")` goes to the default player, `main`. Most games
/// declare a FixedStage.
class Stage {
 public:
  static constexpr std::size_t max_name_size = 47;

  /// Holds one player's name.
  struct Seat {
    std::uint64_t hash = 0;
    std::uint32_t bucket = 0, next = 0;  ///< 1 + the index of a seat, or 0.
    std::uint8_t size = 0;
    std::array<char, max_name_size> text{};
  };

  /// The two spans have the same size, at least 1. The first player is kept for `main`.
  Stage(const Library& library, std::span<Player> players, std::span<Seat> seats);
  Stage(const Stage&) = delete;
  Stage& operator=(const Stage&) = delete;
  ~Stage() = default;

  /// Shares `memory` out among all the players, `capacity.bytes()` each. Stops at the first that refuses.
  [[nodiscard]] Status reserve(Capacity capacity, std::span<std::byte> memory);

  /// The player of that name, created on first use and again after `destroy`. Null if the stage is full or the name
  /// is longer than `max_name_size`. A destroyed player's place may go to another name.
  Player* player(Name name);
  Player& main();
  Player* operator->() { return &main(); }

  /// Calls `visit(Name, Player&)` for each player.
  template <class Visit>
  void for_each_player(Visit visit) {
    for (std::size_t index = 0; index < used_; ++index) {
      const Seat& seat = seats_[index];
      if (!players_[index].destroyed()) visit(Name({seat.text.data(), seat.size}, seat.hash), players_[index]);
    }
  }
  /// For job threads, which each call `anim::advance` on a part. Destroyed players may be among them.
  std::span<Player> players() { return players_.first(used_); }

  /// Advances every player, as `anim::advance` does. A logged event's index is into `players()`.
  Status tick(Time dt) { return advance(players(), dt); }
  Status tick(Time dt, EventLog& log) { return advance(players(), dt, log); }
  void stop_all();
  /// Destroys and forgets all players.
  void clear_players();
  /// Reloads every player, and reports the first lack of room.
  Status reload();

 private:
  std::uint32_t& bucket_for(std::uint64_t hash);
  std::size_t free_seat();
  void name_seat(std::size_t index, Name name);
  Player& revive(std::size_t index);

  std::span<Player> players_;
  std::span<Seat> seats_;
  std::size_t used_ = 0, last_reused_ = 0;
};

namespace detail {

template <std::size_t Players>
struct StageStorage {
  std::array<Player, Players> player_storage;
  std::array<Stage::Seat, Players> seat_storage;
};

}  // namespace detail

/// A Stage with its storage inside it.
template <std::size_t Players = 64>
class FixedStage : private detail::StageStorage<Players>, public Stage {
 public:
  static_assert(Players > 0, "the default player needs a place");
  explicit FixedStage(const Library& library) : Stage(library, this->player_storage, this->seat_storage) {}
};

}  // namespace anim
