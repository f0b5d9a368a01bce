#pragma once

#include <optional>
#include <vector>

#include "figure.hpp"
#include "knight.hpp"

/// A knight and a training dummy on a tournament field. Everything in it is a character, the scenery too.
class World {
 public:
  /// A rig, clip or mask that the game needs and the blob lacks.
  static std::optional<anim::Name> missing_from(anim::BankView bank);

  explicit World(anim::BankView bank);

  Knight& knight() { return knight_; }
  void update(Steering steering, anim::Milliseconds elapsed);
  /// The old blob must live until this returns.
  void reload(anim::BankView bank);

  /// All of them, back to front.
  std::vector<Figure*> figures();

 private:
  void trade_blows();
  void add_effect(anim::Name rig, anim::Name clip, anim::Point at);

  anim::BankView bank_;
  Figure stands_;
  std::vector<Figure> crowd_;
  Figure field_, dummy_;
  Knight knight_;
  std::vector<Figure> effects_;
};
