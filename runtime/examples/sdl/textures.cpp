#include "textures.hpp"

#define STB_IMAGE_IMPLEMENTATION
#define STBI_ONLY_PNG
#define STBI_ONLY_JPEG
#include <stb_image.h>
#include <webp/decode.h>

#include <iostream>
#include <span>

#include "../printable.hpp"

namespace {

/// Memory from a C library, with the function that frees it.
using Buffer = std::unique_ptr<void, void (*)(void*)>;

/// Four bytes a pixel, or null if the file is no picture.
Buffer decode(std::span<const std::byte> file, int& width, int& height) {
  const auto* bytes = reinterpret_cast<const std::uint8_t*>(file.data());
  if (void* pixels = WebPDecodeRGBA(bytes, file.size(), &width, &height)) return {pixels, WebPFree};
  return {stbi_load_from_memory(bytes, static_cast<int>(file.size()), &width, &height, nullptr, 4), stbi_image_free};
}

}  // namespace

SDL_Texture* Textures::operator[](anim::Image image) {
  if (!loaded_.contains(image.index())) loaded_.emplace(image.index(), load(image));
  return loaded_.at(image.index()).get();
}

Textures::Texture Textures::load(anim::Image image) const {
  const std::filesystem::path path = folder_ / image.name().text();
  const auto fail = [&path](const char* reason) {
    std::cerr << "cannot load " << printable(path.string()) << ": " << reason << '\n';
    return Texture(nullptr, SDL_DestroyTexture);
  };

  std::span<const std::byte> file = image.bytes();
  Buffer from_disk(nullptr, SDL_free);
  if (file.empty()) {
    std::size_t size = 0;
    from_disk.reset(SDL_LoadFile(path.string().c_str(), &size));
    if (!from_disk) return fail("the blob does not embed it, and there is no such file to read");
    file = {static_cast<const std::byte*>(from_disk.get()), size};
  }

  int width = 0, height = 0;
  const Buffer pixels = decode(file, width, height);
  if (!pixels) return fail("it is damaged, or is not a PNG, JPEG or WebP file");

  Texture texture(SDL_CreateTexture(renderer_, SDL_PIXELFORMAT_RGBA32, SDL_TEXTUREACCESS_STATIC, width, height),
                  SDL_DestroyTexture);
  if (!texture) return fail(SDL_GetError());
  SDL_UpdateTexture(texture.get(), nullptr, pixels.get(), 4 * width);
  SDL_SetTextureBlendMode(texture.get(), SDL_BLENDMODE_BLEND);
  SDL_SetTextureScaleMode(texture.get(), filter_);
  return texture;
}
