// What must hold for any sequence of calls. Each check throws if it does not.
#pragma once

#include <memory>

#include "rig.hpp"

namespace anim::test {

/// What a rig shows after each of its remaining calls, and what it saves at the end.
inline std::pair<std::vector<std::uint64_t>, Bytes> play_out(Rig& rig) {
  std::vector<std::uint64_t> looks;
  while (!rig.choices.done()) {
    const Status status = rig.playback_call();
    looks.push_back(rig.look() + static_cast<unsigned>(status.error()));
    rig.check();
  }
  return {looks, saved(rig.player)};
}

/// Saves after some calls, and replays the rest on the same player and on a fresh one with a rebuilt blob. False if
/// restoring wrote a pose that was still to come, as after `weight`; then only the two replays can be compared.
inline bool check_replay(Choices choices) {
  static const Blob blob(cast()), rebuilt(larger_cast());
  Rig rig(blob.bank(), choices);
  for (std::size_t count = rig.choices.below(24); count > 0; --count) rig.playback_call();
  const Bytes state = saved(rig.player);
  const Scene scene = rig.scene;
  const Choices rest = rig.choices;
  rig.look();
  const std::uint64_t at_save = rig.look();
  const auto first_time = play_out(rig);

  bool same_pose = true;
  const auto replay = [&](Rig& again) {
    again.scene = scene;
    again.choices = rest;
    const std::size_t heard = again.heard_count;
    expect(static_cast<bool>(again.player.restore(state)), "a saved state restores");
    expect(again.heard_count == heard, "restoring fires nothing");
    same_pose = again.look() == at_save && saved(again.player) == state;
    return play_out(again);
  };
  Rig fresh(rebuilt.bank(), rest);
  const auto second_time = replay(rig);
  expect(replay(fresh) == second_time, "a fresh player replays as the first one does");
  expect(!same_pose || second_time.first == first_time.first, "a replay shows what the first time did");
  expect(!same_pose || second_time.second == first_time.second, "a replay saves what the first time did");
  return same_pose;
}

/// Adds the calls that change what a player is tied to: blobs, room, nodes and listeners. Whatever the player has
/// left behind is freed as soon as the headers allow.
class UnrulyRig : public Rig {
 public:
  explicit UnrulyRig(Choices source) : Rig({}, source) {
    must(library.replace({}, blob_->bank()));
    in_handler = [](Rig& rig) { static_cast<UnrulyRig&>(rig).any_call(); };
    if (choices.one_in(8)) player = Player(library);  // It has no room.
  }

  void run() {
    while (!choices.done()) {
      if (choices.one_in(2)) {
        checked_playback_call();
      } else {
        any_call();
      }
      old_blobs_.clear();
      if (choices.one_in(16)) player = Player(std::move(player));
      look();
      check();
    }
  }

 private:
  void checked_playback_call() {
    look();
    const auto before = std::pair(look(), saved(player));
    if (!playback_call()) expect(before == std::pair(look(), saved(player)), "a refused call changes nothing");
  }

  void any_call() {
    const auto call_back = [this] { any_call(); };
    switch (choices.below(24)) {
      case 1: return swap_blob(true);
      case 2: return swap_blob(false);
      case 3: return move_room();
      case 4: state_ = saved(player); return;
      case 5: player.restore(state_); return;
      case 6: subscription_ = player.on(choices.among<Name>({"step", "hit", "sigh", any_event}), call_back); return;
      case 7: choices.one_in(4) ? player.off("step") : player.off(subscription_); return;
      case 8: play_layer(any_clip(), call_back); return;
      case 9: return rebind();
      case 10: scene.body.gone = choices.one_in(4); return;
      case 11:
        if (choices.one_in(16)) player.destroy();
        return;
      default:
        if (!choices.done()) playback_call();
    }
  }

  void swap_blob(bool reload) {
    const Bytes& bytes = *choices.among({&cast(), &larger_cast(), &revised_cast()});
    auto fresh = std::make_unique<Blob>(bytes, OpenOptions{.checksum = false, .wide_vectors = false});
    must(library.replace(blob_->bank(), fresh->bank()));
    if (reload) {
      player.reload();
    } else {
      player.stop();
    }
    old_blobs_.push_back(std::exchange(blob_, std::move(fresh)));
  }

  void move_room() {
    const auto count = [this](std::size_t limit) { return static_cast<std::uint32_t>(choices.below(limit)); };
    const Capacity other{count(5), count(20), count(8), count(10)};
    const std::size_t misalignment = choices.below(16);
    Bytes memory(misalignment + other.bytes());
    if (player.reserve(other, std::span(memory).subspan(misalignment))) memory_ = std::move(memory);
  }

  void rebind() {
    const Name name = choices.among<Name>({".", "head", "arm", "nobody", "stranger"});
    static_cast<void>(player.bind(name, choices.among<Binding>({nullptr, scene.body, scene.head, scene.arm})));
  }

  std::unique_ptr<Blob> blob_ = std::make_unique<Blob>(cast(), OpenOptions{.wide_vectors = false});
  std::vector<std::unique_ptr<Blob>> old_blobs_;  ///< Kept until the outermost call has returned.
  Bytes memory_, state_;
  Subscription subscription_;
};

}  // namespace anim::test
