#pragma once

#include <chrono>
#include <cstdint>
#include <limits>
#include <type_traits>

namespace anim {

/// The clock's unit. Every common frame rate is a whole number of ticks, so the clock never drifts.
using Ticks = std::chrono::duration<std::int64_t, std::ratio<1, 705'600'000>>;
using Milliseconds = std::chrono::duration<double, std::milli>;

namespace detail {

/// About a century. Times saturate here, so that their sums and differences cannot overflow.
inline constexpr std::int64_t max_ticks = std::int64_t{1} << 61;

constexpr std::int64_t saturate(std::int64_t ticks) {
  return ticks > max_ticks ? max_ticks : (ticks < -max_ticks ? -max_ticks : ticks);
}

constexpr std::int64_t nearest_tick(double ticks) {
  constexpr auto limit = static_cast<double>(max_ticks);
  if (!(ticks < limit)) return max_ticks;
  if (ticks <= -limit) return -max_ticks;
  return static_cast<std::int64_t>(ticks + (ticks < 0 ? -0.5 : 0.5));
}

template <class Real>
constexpr bool is_finite(Real number) {
  // The parentheses keep the `max` macro of windows.h out.
  return number >= std::numeric_limits<Real>::lowest() && number <= (std::numeric_limits<Real>::max)();
}

}  // namespace detail

/// A time argument: any std::chrono duration, rounded to the nearest tick.
class Time {
 public:
  constexpr Time() = default;

  template <class Rep, class Period>
  constexpr Time(std::chrono::duration<Rep, Period> time) {
    if constexpr (std::is_same_v<decltype(time), Ticks>) {
      ticks_ = detail::saturate(time.count());
    } else {
      const double ticks = std::chrono::duration<double, Ticks::period>(time).count();
      ticks_ = detail::is_finite(time.count()) ? detail::nearest_tick(ticks) : invalid;
    }
  }

  /// False for NaN and the infinities, which every call refuses.
  constexpr bool valid() const { return ticks_ != invalid; }
  constexpr std::int64_t ticks() const { return ticks_; }

 private:
  static constexpr std::int64_t invalid = -detail::max_ticks - 1;
  std::int64_t ticks_ = 0;
};

enum class Loop : std::uint8_t { once, loop, pingpong };

}  // namespace anim
