// The benchmarks' players, and how they are timed.
#pragma once

#include <algorithm>
#include <chrono>
#include <cstddef>
#include <random>
#include <vector>

#include "anim/anim.hpp"

namespace bench {

inline constexpr anim::Milliseconds frame_time{1000.0 / 60};

/// Players that each have a node for every target, a sprite sheet and a listener for all events.
class Crowd {
 public:
  Crowd(anim::BankView bank, std::size_t count);

  /// The clip that the baseline gives a player, or with `second` the one that it blends in.
  anim::Clip clip_for(std::size_t player, bool second = false) const {
    return bank.clip_at((player * 7919 + (second ? 1 : 0)) % bank.clip_count());
  }
  anim::Ticks random_time(anim::Ticks duration) { return duration * static_cast<int>(random() % 4096) / 4096; }

  /// Starts every player's clip at a random time.
  void play();
  /// Gives every player a second clip in a slot of its own, at a random time.
  void add_layer(anim::PlayOptions options);

  /// The best of 15 repetitions, in nanoseconds for each player and call of `frame`.
  template <class Frame>
  double time(Frame frame) const {
    const std::size_t frames = std::max<std::size_t>(20, 2'000'000 / (players.size() * channels_));
    double best = 1e18;
    for (int repetition = 0; repetition < 15; ++repetition) {
      const auto began = std::chrono::steady_clock::now();
      for (std::size_t count = 0; count < frames; ++count) frame();
      const std::chrono::duration<double, std::nano> spent = std::chrono::steady_clock::now() - began;
      best = std::min(best, spent.count() / static_cast<double>(frames * players.size()));
    }
    return best;
  }

  /// Depends on every node, so that no work can be left out.
  double checksum() const;

  anim::BankView bank;
  anim::FixedLibrary<> library;
  std::vector<anim::Player> players;
  std::vector<anim::Node> nodes;
  std::size_t events = 0;
  std::minstd_rand random;

 private:
  std::vector<std::byte> rooms_;
  std::size_t channels_ = 1;
};

/// Ends the program if a call was refused.
void require(anim::Status status);

}  // namespace bench
