// Lays an object and its arrays out in the caller's memory.
#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <span>
#include <utility>

namespace anim::c {

/// Hands out memory piece by piece. The caller has checked its size against an ArenaSize of the same pieces.
class Arena {
 public:
  static constexpr std::size_t alignment = 8;

  Arena(void* memory, std::size_t size) : rest_(static_cast<std::byte*>(memory), size) {}

  /// Memory for an object that the caller constructs.
  template <class Item>
  void* room_for(std::size_t count = 1) {
    static_assert(alignof(Item) <= alignment);
    rest_ = rest_.subspan((alignment - reinterpret_cast<std::uintptr_t>(rest_.data()) % alignment) % alignment);
    return std::exchange(rest_, rest_.subspan(count * sizeof(Item))).data();
  }

  template <class Item>
  std::span<Item> array(std::size_t count) {
    auto* items = static_cast<Item*>(room_for<Item>(count));
    std::uninitialized_value_construct_n(items, count);
    return {items, count};
  }

  std::span<std::byte> rest() const { return rest_; }

 private:
  std::span<std::byte> rest_;
};

/// Adds up what an Arena takes. A sum that overflows stays at SIZE_MAX, which no memory is large enough for.
class ArenaSize {
 public:
  ArenaSize& add(std::size_t item_size, std::size_t count = 1) {
    const std::size_t most = SIZE_MAX - Arena::alignment;
    const bool fits = bytes_ < most && count <= (most - bytes_) / item_size;
    bytes_ = fits ? bytes_ + Arena::alignment - 1 + count * item_size : SIZE_MAX;
    return *this;
  }
  std::size_t bytes() const { return bytes_; }

 private:
  std::size_t bytes_ = 0;
};

inline bool is_too_small(std::size_t size, std::size_t needed) { return size < needed || needed == SIZE_MAX; }

}  // namespace anim::c
