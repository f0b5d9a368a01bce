#pragma once

#include <anim/anim.hpp>
#include <utility>
#include <vector>

#include "require.hpp"

/// A character that owns its memory. It can be moved, so it can live in a growing vector.
class Figure : public anim::Character {
 public:
  Figure(anim::Rig rig, anim::Placement placement, anim::Capacity extra = {})
      : Figure(rig, extra, std::vector<std::byte>(rig.bytes(extra))) {
    place(placement);
  }

  /// Goes on in a new blob. The memory is new too, because the rig may have grown.
  void reload(anim::BankView bank) {
    std::vector<std::byte> memory(reload_bytes(bank));
    require(Character::reload(bank, memory));
    memory_ = std::move(memory);
  }

  /// Where a part is on the screen, or the root if the rig has no such part.
  anim::Point where(anim::Name part) { return world(part).value_or(world().front()).origin(); }

 private:
  Figure(anim::Rig rig, anim::Capacity extra, std::vector<std::byte> memory)
      : Character(rig, memory, extra), memory_(std::move(memory)) {
    require(status());
  }

  std::vector<std::byte> memory_;
};
