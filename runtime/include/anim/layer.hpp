#pragma once

#include <array>

#include "anim/controls.hpp"

namespace anim {

/// A handle to one of a player's layers, from `Player::layer`. Slots mix, and layers stack: a layer's pose lies on top
/// of what is below it, for the channels that it animates.
///
/// The handle is valid until the player moves. It is false if the layer could not be made, and then each of its calls
/// is refused for the same reason.
class Layer : public Controls {
 public:
  explicit operator bool() const { return static_cast<bool>(status()); }
  Status status() const;
  Name name() const { return {{text_.data(), size_}, hash_}; }

  /// Drops the layer's slots, its fade and its queue, and zeroes its clock. That shows at the next write.
  Status stop();
  using Controls::stop;
  /// A crossfade to nothing. It does nothing on a layer that is empty or is fading out already.
  Status fade_out(Time length);

  /// How much of the layer shows, held to 0..1. It outlives `play` and `stop`, and shows at the next write.
  Status strength(float strength);
  float strength() const;
  /// How much of each target the layer takes; `nullptr` is all of every target. It lasts and shows as `strength` does.
  Status mask(MaskRef mask);
  Mask mask() const;

 private:
  friend class Player;
  friend struct detail::PlayerAccess;
  Layer(Player& player, Name name);

  Player* player_;
  std::uint64_t hash_;
  std::uint8_t size_ = 0;
  std::array<char, 47> text_{};
};

}  // namespace anim
