// The benchmarks' players, and how they are timed.
#pragma once

#include <algorithm>
#include <array>
#include <chrono>
#include <cstddef>
#include <optional>
#include <random>
#include <string>
#include <vector>

#include "anim/anim.hpp"

namespace bench {

inline constexpr anim::Milliseconds frame_time{1000.0 / 60};

/// The interface through which a tick reaches the players.
enum class Interface { span, one_by_one, stage, polled };

/// The name of a player on the stage.
std::string name_of(std::size_t player);

/// Ends the program. A scenario that cannot do its work must not give a time.
[[noreturn]] void fail(const char* complaint);
inline void require(bool condition, const char* complaint) {
  if (!condition) fail(complaint);
}
inline void require(anim::Status status) {
  if (!status) fail(status.message());
}

/// Characters if the blob has a rig, and otherwise Players with a node for every target. Every event is counted.
class Crowd {
 public:
  /// Each player has the room that the blob needs, with the `callbacks` and `layers` of `extra`.
  Crowd(anim::BankView blob, std::size_t count, anim::Capacity extra, Interface through);

  /// A player's first, second or later clip. The first two, and their times, are those that the baseline plays.
  anim::Clip clip_for(std::size_t player, std::size_t rank = 0) const { return pick(clips_, player, rank); }
  anim::Clip blend_for(std::size_t player) const;
  anim::Ticks start_time(std::size_t player, std::size_t rank = 0) const;
  anim::Ticks random_time(anim::Ticks duration) { return duration * static_cast<int>(random_() % steps) / steps; }

  /// Binds the own node and every target of each player to the next of `structs`, which is as long as `nodes`.
  template <class Custom>
  void bind(std::vector<Custom>& structs) {
    require(characters.empty(), "a character's parts cannot be bound");
    auto next = structs.begin();
    for (anim::Player* player : players) {
      player->target(*next++);
      for (std::size_t target = 0; target < bank.target_count(); ++target)
        require(player->bind(bank.target_at(target), *next++));
    }
  }

  /// Advances every player by one frame.
  void tick();

  /// The best of 15 repetitions, in nanoseconds for each player and call of `frame`.
  template <class Frame>
  double time(Frame frame) const {
    double best = 1e18;
    for (int repetition = 0; repetition < repetitions; ++repetition) {
      const auto began = std::chrono::steady_clock::now();
      for (std::size_t count = 0; count < frames_; ++count) frame();
      const std::chrono::duration<double, std::nano> spent = std::chrono::steady_clock::now() - began;
      best = std::min(best, spent.count() / static_cast<double>(frames_ * players.size()));
    }
    return best;
  }
  /// How far a call of `time` moves the clocks, if each frame is a tick.
  anim::Milliseconds timed_length() const { return frame_time * repetitions * frames_; }

  /// Of a player, its room and its nodes or parts.
  std::size_t bytes_per_player() const;
  /// The sum of the sprite frames that the nodes or the parts show.
  long long sum_of_frames() const;

  anim::BankView bank;
  anim::FixedLibrary<> library;
  std::vector<std::byte> rooms;
  std::vector<anim::Node> nodes;
  /// One of these two is empty, and `players` points to each item of the other.
  std::vector<anim::Player> plain_players;
  std::vector<anim::Character> characters;
  std::vector<anim::Player*> players;
  std::optional<anim::Stage> stage;
  std::size_t events = 0;

 private:
  static constexpr int repetitions = 15, steps = 4096;

  static anim::Clip pick(const std::vector<anim::Clip>& clips, std::size_t player, std::size_t rank) {
    return clips[(player * 7919 + rank) % clips.size()];
  }
  void make_characters(std::size_t count, anim::Capacity extra);
  void make_players(std::size_t count, anim::Capacity extra);

  Interface interface_;
  std::size_t frames_ = 0;
  std::minstd_rand random_;
  std::vector<anim::Clip> clips_, blends_;
  std::vector<std::array<int, 2>> start_steps_;
  std::vector<anim::LoggedEvent> log_buffer_;
  std::vector<anim::Stage::Seat> seats_;
};

}  // namespace bench
