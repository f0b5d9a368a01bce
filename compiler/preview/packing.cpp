#include "preview/packing.hpp"

#include <bit>
#include <string_view>
#include <utility>

namespace animc::preview {
namespace {

/// Without padding.
std::string base64(const std::vector<std::uint8_t>& bytes) {
  constexpr std::string_view digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
  std::string text;
  unsigned bits = 0, count = 0;
  for (const std::uint8_t byte : bytes) {
    bits = bits << 8 | byte;
    for (count += 8; count >= 6; count -= 6) text += digits[bits >> (count - 6) & 63];
  }
  if (count > 0) text += digits[bits << (6 - count) & 63];
  return text;
}

}  // namespace

std::string pack(const Polyline& points, unsigned width) {
  std::vector<std::uint8_t> bytes;
  std::int64_t last = 0;
  for (const Point& point : points) {
    std::int64_t step = 2 * (point.tick - std::exchange(last, point.tick)) + (point.is_key ? 1 : 0);
    for (; step >= 0x80; step >>= 7) bytes.push_back(static_cast<std::uint8_t>(step | 0x80));
    bytes.push_back(static_cast<std::uint8_t>(step));
    for (unsigned number = 0; number < width; ++number) {
      const auto word = std::bit_cast<std::uint32_t>(point.value[number]);
      for (unsigned shift = 0; shift < 32; shift += 8) bytes.push_back(static_cast<std::uint8_t>(word >> shift));
    }
  }
  return base64(bytes);
}

}  // namespace animc::preview
