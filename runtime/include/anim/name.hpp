#pragma once

#include <concepts>
#include <cstdint>
#include <string_view>
#include <type_traits>

namespace anim {

/// The name of a clip, event, value, target, slot, hook or player. Look-ups use only its 64-bit hash, which a
/// `constexpr` Name works out at compile time. It does not own its text.
class Name {
 public:
  constexpr Name() = default;

  template <std::convertible_to<std::string_view> Text>
  requires(!std::is_null_pointer_v<Text>) constexpr Name(const Text& text) : text_(text), hash_(hash_of(text_)) {}

  /// For text whose hash is already known.
  constexpr Name(std::string_view text, std::uint64_t hash) : text_(text), hash_(hash) {}

  constexpr std::string_view text() const { return text_; }
  constexpr std::uint64_t hash() const { return hash_; }
  constexpr bool empty() const { return text_.empty(); }
  friend constexpr bool operator==(Name a, Name b) { return a.hash_ == b.hash_; }

 private:
  /// FNV-1a, moved so that the empty name is 0.
  static constexpr std::uint64_t hash_of(std::string_view text) {
    constexpr std::uint64_t basis = 0xcbf2'9ce4'8422'2325;
    std::uint64_t hash = basis;
    for (const char letter : text) hash = (hash ^ static_cast<unsigned char>(letter)) * 0x100'0000'01b3;
    return hash ^ basis;
  }

  std::string_view text_;
  std::uint64_t hash_ = 0;
};

}  // namespace anim
