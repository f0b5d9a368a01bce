#pragma once

#include "figure.hpp"

/// The keys that are held down.
struct Steering {
  int heading = 0;  ///< -1 for left, 1 for right, and 0 to stand.
  bool running = false;
};

/// His own slots play a blend of idle, walk and run. Three layers lie on top: the arms, a turn and a flinch.
class Knight : public Figure {
 public:
  explicit Knight(anim::BankView bank);

  void steer(Steering steering, anim::Milliseconds elapsed);
  void attack();
  void flinch();

 private:
  float speed_ = 0;  ///< Pixels a second, in the direction that he faces.
};
