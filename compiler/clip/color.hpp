#pragma once

#include <optional>

#include "clip/checker.hpp"

namespace animc {

// clang-format off
inline constexpr Named<KeyValue> color_names[] = {
    {"transparent", {0, 0, 0, 0}},   {"black", {0, 0, 0, 255}},       {"white", {255, 255, 255, 255}},
    {"red", {255, 0, 0, 255}},       {"green", {0, 200, 0, 255}},     {"blue", {0, 100, 255, 255}},
    {"yellow", {255, 220, 0, 255}},  {"orange", {255, 150, 0, 255}},  {"purple", {160, 60, 220, 255}},
    {"pink", {255, 105, 180, 255}},  {"cyan", {0, 220, 220, 255}},    {"gray", {128, 128, 128, 255}},
    {"grey", {128, 128, 128, 255}},  {"brown", {150, 100, 60, 255}},  {"lime", {160, 255, 60, 255}},
    {"navy", {20, 30, 80, 255}},     {"sky", {120, 200, 255, 255}},
};
// clang-format on

/// Red, green, blue and alpha, each in 0..255.
std::optional<KeyValue> read_color(const Checker& check, const Node& node);

}  // namespace animc
