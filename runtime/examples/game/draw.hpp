#pragma once

#include "textures.hpp"
#include "world.hpp"

/// Draws the world with one call for each run of triangles that share an image.
void draw(World& world, SDL_Renderer* renderer, Textures& textures);
