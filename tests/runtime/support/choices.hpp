// Decisions read from bytes: a fuzzer's input, or a seeded generator's output.
#pragma once

#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <random>
#include <span>
#include <vector>

namespace anim::test {

/// A copy makes the same decisions again. Past the last byte every choice is the first.
class Choices {
 public:
  explicit Choices(std::span<const std::uint8_t> bytes) : bytes_(bytes) {}

  bool done() const { return bytes_.empty(); }

  std::size_t below(std::size_t count) {
    std::size_t number = 0;
    for (std::size_t reach = 1; reach < count && !done(); reach <<= 8) {
      number = number << 8 | bytes_.front();
      bytes_ = bytes_.subspan(1);
    }
    return number % count;
  }

  bool one_in(std::size_t count) { return below(count) == count - 1; }

  template <class Item>
  Item among(std::initializer_list<Item> items) {
    return items.begin()[below(items.size())];
  }

 private:
  std::span<const std::uint8_t> bytes_;
};

inline std::vector<std::uint8_t> random_bytes(unsigned seed, std::size_t count) {
  std::mt19937 random(seed);
  std::vector<std::uint8_t> bytes(count);
  for (std::uint8_t& byte : bytes) byte = static_cast<std::uint8_t>(random());
  return bytes;
}

}  // namespace anim::test
