// Keeps channels of a Pose in a MixMemory, and brings them back.
#pragma once

#include "player/room.hpp"

namespace anim::detail {

/// Keeps the continuous ones of `which`, with colours rounded as a node would show them.
void hold(const Pose& pose, Channels which, HeldChannels& held);
/// Sets the continuous ones of `which`.
void recall(const HeldChannels& held, Channels which, Pose& pose);

/// A node or value, with the mixer's space for it.
struct Subject {
  MixWork& work;
  MixMemory& memory;
  const Binding& node;
  Output* value;  ///< Null for a node.

  /// What it shows now: all the channels of a node, or a value's number and any switch or label.
  Pose present() const;
  void hold_fade_start(const Pose& pose, Channels which) const;
  void recall_fade_start(Channels which, Pose& pose) const;
};

}  // namespace anim::detail
