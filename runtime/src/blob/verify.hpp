#pragma once

#include "blob/access.hpp"

namespace anim::detail {

/// True if nothing in these bytes can make the runtime read out of bounds, hang or write NaN. They are aligned to 8
/// and under 2 GiB. It takes time in proportion to their size.
bool verify(std::span<const std::byte> bytes);

// The parts of `verify`, in the order that it calls them. Each relies on those before it.

/// The curves, and each program with its cycles, batches and events.
bool verify_programs(const schema::Blob& blob, const std::byte* file);
/// What ClipDetails point to: side programs, windows, markers, arcs and blends.
bool verify_details(const schema::Blob& blob);
/// Masks, images, sheets and rigs.
bool verify_art(const schema::Blob& blob);

template <class Item>
bool aligned(std::span<const Item> list) {
  return list.empty() || reinterpret_cast<std::uintptr_t>(list.data()) % alignof(Item) == 0;
}

/// Whether `count` items from `first` on lie in a list of `size`.
inline bool within(std::uint64_t first, std::uint64_t count, std::size_t size) { return first + count <= size; }

/// False for NaN too.
bool all_within(const float* numbers, std::size_t count, float limit);

}  // namespace anim::detail
