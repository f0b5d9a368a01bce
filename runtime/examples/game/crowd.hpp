#pragma once

#include <vector>

#include "figure.hpp"

/// Fills the stands with fans, the back row first.
std::vector<Figure> seat_crowd(anim::BankView bank);

/// Starts a cheer that spreads sideways from a point.
void cheer(std::vector<Figure>& crowd, anim::Point from);
