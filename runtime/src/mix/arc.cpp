#include "mix/row.hpp"

namespace anim::detail {
namespace {

/// The greatest whole number that is not above `turns`.
double whole_turns(double turns) {
  if (!(turns > -0x1p52 && turns < 0x1p52)) return turns;
  const auto whole = static_cast<double>(static_cast<std::int64_t>(turns));
  return whole > turns ? whole - 1 : whole;
}

double number_in(const Numbers& numbers, Channel channel) {
  const auto index = static_cast<unsigned>(channel);
  return lane(finite(numbers[index / 4]), index % 4);
}

float to_float(double number) {
  constexpr double largest = std::numeric_limits<float>::max();
  return static_cast<float>(std::clamp(number, -largest, largest));
}

}  // namespace

void turn_towards(Numbers& numbers, const Numbers& anchor, Channel channel, float modulo) {
  const double number = number_in(numbers, channel);
  const double turns = whole_turns((number - number_in(anchor, channel)) / modulo + 0.5);
  numbers = select(bits(channel), same_numbers(to_float(number - turns * modulo)), numbers);
}

void reduce(Numbers& numbers, Channel channel, float modulo) {
  const double number = number_in(numbers, channel);
  const float reduced = to_float(number - whole_turns(number / modulo) * modulo);
  numbers = select(bits(channel), same_numbers(reduced > 0 && reduced < modulo ? reduced : 0), numbers);
}

}  // namespace anim::detail
