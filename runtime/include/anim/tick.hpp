// Advances many players in one call, which is faster than one by one because their clips are sampled together.
#pragma once

#include <array>
#include <concepts>
#include <iterator>
#include <span>

#include "anim/player.hpp"

namespace anim {
namespace detail {

/// Gives the object of a reference, a pointer or a smart pointer, as a `Wanted`.
template <class Wanted, class Item>
Wanted& object_of(Item&& item) {
  if constexpr (std::is_convertible_v<Item, Wanted&>) {
    return item;
  } else {
    return *item;
  }
}

// clang-format off
template <class Range, class Wanted>
concept RangeOf = requires(Range& range) { { *std::begin(range) } -> std::convertible_to<Wanted&>; } ||
                  requires(Range& range) { { **std::begin(range) } -> std::convertible_to<Wanted&>; };
// clang-format on

/// Calls `run(pointers, index of the first)` for the range's items, some hundreds at a time. Gives the first refusal.
template <class Wanted, class Range, class Run>
Status in_runs(Range& range, Run run) {
  std::array<Wanted*, 512> pointers;
  std::size_t first = 0, count = 0;
  Status status;
  const auto flush = [&] {
    const Status result = run(std::span<Wanted* const>(pointers.data(), count), first);
    if (status) status = result;
    first += std::exchange(count, 0);
  };
  for (auto&& item : range) {
    pointers[count++] = &object_of<Wanted>(item);
    if (count == pointers.size()) flush();
  }
  flush();
  return status;
}

Status advance_run(std::span<Player* const> players, Time dt, EventLog* log, std::size_t first_index);

template <class Range>
Status advance_range(Range& players, Time dt, EventLog* log) {
  return in_runs<Player>(
      players, [=](std::span<Player* const> run, std::size_t first) { return advance_run(run, dt, log, first); });
}

}  // namespace detail

/// Does what `Player::advance` on each player does, in the same order. `players` is any range of Players, Actors or
/// Characters, or of pointers to them, and no handler may add to it or remove from it. A player that refuses does not
/// stop the others, and the status is the first refusal. To use job threads, give each its own range.
template <detail::RangeOf<Player> Range>
Status advance(Range&& players, Time dt) {
  return detail::advance_range(players, dt, nullptr);
}

/// The same, and it appends each report to the log with the player's index in the range.
template <detail::RangeOf<Player> Range>
Status advance(Range&& players, Time dt, EventLog& log) {
  return detail::advance_range(players, dt, &log);
}

inline Status advance(std::span<Player> players, Time dt) { return detail::advance_range(players, dt, nullptr); }

// These two fit better than `std::advance`, which an unqualified call finds too.
template <detail::RangeOf<Player> Range>
Status advance(Range& players, Time dt) {
  return detail::advance_range(players, dt, nullptr);
}
template <detail::RangeOf<Player> Range, class Rep, class Period>
Status advance(Range& players, std::chrono::duration<Rep, Period> dt) {
  return detail::advance_range(players, dt, nullptr);
}

}  // namespace anim
