#pragma once

#include <SDL.h>

#include <anim/anim.hpp>
#include <filesystem>
#include <map>
#include <memory>
#include <utility>

/// The textures for one blob's images: PNG, JPEG or WebP. Each is loaded when it is first asked for.
class Textures {
 public:
  /// Images that the blob does not embed are read from below `folder`.
  explicit Textures(SDL_Renderer* renderer, std::filesystem::path folder = {},
                    SDL_ScaleMode filter = SDL_ScaleModeLinear)
      : renderer_(renderer), folder_(std::move(folder)), filter_(filter) {}

  /// If the image cannot be loaded, this says why, once, and gives null, which SDL draws as a plain box.
  SDL_Texture* operator[](anim::Image image);

  /// Call this when the blob is replaced.
  void clear() { loaded_.clear(); }

 private:
  using Texture = std::unique_ptr<SDL_Texture, decltype(&SDL_DestroyTexture)>;

  Texture load(anim::Image image) const;

  SDL_Renderer* renderer_;
  std::filesystem::path folder_;
  SDL_ScaleMode filter_;
  std::map<std::size_t, Texture> loaded_;
};
