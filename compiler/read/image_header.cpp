#include "read/image_header.hpp"

#include <fmt/format.h>
#include <webp/decode.h>

// GCC warns of stb's own code once that is inlined into ours.
#if defined(__GNUC__) && !defined(__clang__)
#pragma GCC diagnostic ignored "-Wmaybe-uninitialized"
#endif

#define STB_IMAGE_IMPLEMENTATION
#define STB_IMAGE_STATIC
#define STBI_ONLY_PNG
#define STBI_ONLY_JPEG
#define STBI_NO_STDIO
#define STBI_NO_LINEAR
#define STBI_NO_SIMD
#include <stb_image.h>

namespace animc {
namespace {

constexpr std::size_t none = std::string_view::npos;

ImageSize fault(std::string reason) { return {0, 0, std::move(reason)}; }

const unsigned char* data_of(std::string_view bytes) { return reinterpret_cast<const unsigned char*>(bytes.data()); }

ImageSize checked(bool is_measured, int width, int height) {
  constexpr int most = max_image_side;
  // The libraries refuse a huge image as they do a damaged one.
  if (!is_measured || width <= 0 || height <= 0)
    return fault(fmt::format("is damaged, or past the limit of {} pixels a side", most));
  if (width > most || height > most)
    return fault(fmt::format("is {} x {}, past the limit of {} pixels a side", width, height, most));
  return {static_cast<std::uint32_t>(width), static_cast<std::uint32_t>(height), {}};
}

ImageSize measure_png_or_jpeg(std::string_view bytes) {
  int width = 0, height = 0, channels = 0;
  const bool is_measured =
      stbi_info_from_memory(data_of(bytes), static_cast<int>(bytes.size()), &width, &height, &channels) != 0;
  return checked(is_measured, width, height);
}

ImageSize measure_webp(std::string_view bytes) {
  int width = 0, height = 0;
  const bool is_measured = WebPGetInfo(data_of(bytes), bytes.size(), &width, &height) != 0;
  return checked(is_measured, width, height);
}

/// Whether the end marker follows the last scan's start. An earlier one may belong to a thumbnail.
bool is_whole_jpeg(std::string_view bytes) {
  const std::size_t end = bytes.rfind("\xFF\xD9");
  return end != none && bytes.find("\xFF\xDA", end) == none;
}

/// Whether the file is as long as its bytes 4 to 7 say.
bool is_whole_riff(std::string_view bytes) {
  std::uint64_t size = 0;
  for (std::size_t index = 7; index >= 4; --index) size = size << 8 | data_of(bytes)[index];
  return size + 8 <= bytes.size();
}

}  // namespace

ImageSize measure_image(std::string_view bytes) {
  const ImageSize cut_short = fault("is cut short");
  if (bytes.starts_with("\x89PNG"))
    return bytes.rfind("IEND\xAE\x42\x60\x82") != none ? measure_png_or_jpeg(bytes) : cut_short;
  if (bytes.starts_with("\xFF\xD8")) return is_whole_jpeg(bytes) ? measure_png_or_jpeg(bytes) : cut_short;
  if (bytes.starts_with("RIFF") && bytes.size() >= 12 && bytes.substr(8, 4) == "WEBP") {
    return is_whole_riff(bytes) ? measure_webp(bytes) : cut_short;
  }
  if (bytes.starts_with("version https://git-lfs"))
    return fault("is only a Git LFS pointer; fetch it with 'git lfs pull'");
  return fault(bytes.empty() ? "is empty" : "is not a PNG, JPEG or WebP file");
}

}  // namespace animc
