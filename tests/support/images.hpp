// Image files that have a header and an end, and no pixels between them.
#pragma once

#include <algorithm>
#include <cstdint>
#include <string>

namespace animc::test {

inline std::string little_endian(std::uint32_t number, unsigned size) {
  std::string bytes;
  for (unsigned byte = 0; byte < size; ++byte) bytes += static_cast<char>(number >> 8 * byte & 0xff);
  return bytes;
}

inline std::string big_endian(std::uint32_t number, unsigned size) {
  std::string bytes = little_endian(number, size);
  std::reverse(bytes.begin(), bytes.end());
  return bytes;
}

inline std::string png(std::uint32_t width, std::uint32_t height) {
  const std::string zero = big_endian(0, 4), eight_bit_rgba = big_endian(0x0806, 2) + big_endian(0, 3);
  return "\x89PNG\r\n\x1a\n" + big_endian(13, 4) + "IHDR" + big_endian(width, 4) + big_endian(height, 4) +
         eight_bit_rgba + zero + zero + "IDAT" + zero + zero + "IEND\xAE\x42\x60\x82";
}

inline std::string jpeg(std::uint32_t width, std::uint32_t height) {
  const std::string one_grey_component = big_endian(0x01011100, 4);
  return "\xFF\xD8\xFF\xC0" + big_endian(11, 2) + "\x08" + big_endian(height, 2) + big_endian(width, 2) +
         one_grey_component + "\xFF\xD9";
}

inline std::string webp(std::uint32_t width, std::uint32_t height) {
  return "RIFF" + little_endian(22, 4) + "WEBPVP8X" + little_endian(10, 4) + little_endian(0, 4) +
         little_endian(width - 1, 3) + little_endian(height - 1, 3);
}

}  // namespace animc::test
