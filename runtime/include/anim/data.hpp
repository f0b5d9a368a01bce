#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>

#include "anim/name.hpp"

namespace anim {

namespace schema {
struct Blob;
struct Datum;
}  // namespace schema

/// An event's JSON data, read in place. Asking for what is not there gives the fallback or an absent Data, so
/// `event.data["tags"][0].text()` is always safe.
class Data {
 public:
  enum class Kind : std::uint8_t { absent, null, boolean, number, string, array, object };

  constexpr Data() = default;
  constexpr Data(const schema::Blob* blob, const schema::Datum* datum) : blob_(blob), datum_(datum) {}

  explicit operator bool() const { return datum_ != nullptr; }
  Kind kind() const;
  bool boolean(bool fallback = false) const;
  double number(double fallback = 0) const;
  std::string_view text(std::string_view fallback = {}) const;

  /// The items of an array, or the members of an object in order of key.
  std::size_t size() const;
  Data operator[](std::size_t index) const;
  Data operator[](Name key) const;
  /// Its key, if it is a member of an object.
  std::string_view key() const;

 private:
  const schema::Blob* blob_ = nullptr;
  const schema::Datum* datum_ = nullptr;
};

}  // namespace anim
