#pragma once

#include <cstddef>
#include <optional>

#include "anim/options.hpp"
#include "anim/status.hpp"

namespace anim {

namespace detail {
struct PlayerAccess;
}

/// The calls and getters for one clock with its slots, fade and queue. A Player has them for its own slots, and each
/// Layer for the layer's. A refused call changes nothing. Any call that can change a slot may call listeners.
class Controls {
 public:
  // Starting and stopping

  /// In the base slot, replaces all the slots and restarts the clock; in another, plays beside them. It does nothing if
  /// the base slot holds the clip already, so it can be called in every frame.
  Status play(ClipRef clip, const PlayOptions& options = {});
  /// Replaces all the slots with `a` at weight 1 - t and `b` at weight t.
  Status blend(ClipRef a, ClipRef b, float t, const PlayOptions& options = {});
  /// A soft `play`, which never jumps. It refuses the options `slot` and `offset`.
  Status crossfade(ClipRef clip, Time length, const PlayOptions& options = {});
  /// Starts a clip in the base slot when the one there finishes or ends its pass. It refuses `slot` and `offset`.
  Status queue(ClipRef clip, const PlayOptions& options = {});
  /// Drops the slots that hold a clip of that name. Nothing finishes.
  Status stop(ClipRef clip);
  /// Drops one slot in the same way.
  Status drop(Name slot);

  // Time and weights

  /// Sets the primary slot's time and writes the pose. The primary slot is `base`, or else the first.
  Status seek(Time time, SeekOptions options = {});
  Status pause();
  Status resume();
  /// The clock's rate. It outlives `play` and `stop`.
  Status speed(double rate);
  /// Changes a slot's speed, and keeps its time.
  Status speed(Name slot, double speed);
  /// Overrides the mode of present and future slots; `std::nullopt` gives them their clips' modes back.
  Status loop(std::optional<Loop> mode);
  Status weight(Name slot, float weight);

  // State

  bool playing() const;
  bool paused() const;
  bool fading() const;
  /// The primary slot's position, or 0 when idle.
  Ticks time() const;
  /// The clock.
  Ticks total() const;
  double speed() const;
  std::optional<Loop> loop() const;
  /// These three give 0 if there is no such slot.
  Ticks time(Name slot) const;
  double speed(Name slot) const;
  float weight(Name slot) const;
  /// The primary slot's clip.
  Clip clip() const;
  /// The primary slot's duration, which for a blend follows its parameters.
  Ticks duration() const;
  std::size_t slot_count() const;
  Clip clip_at(std::size_t slot) const;

 protected:
  explicit Controls(bool is_layer) : is_layer_(is_layer) {}

 private:
  friend struct detail::PlayerAccess;
  bool is_layer_;
};

}  // namespace anim
