// What the names of an export's frames say. They follow a template of the user's, so they may say nothing.
#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace animc::aseprite {

/// `hero-run 3.aseprite` has the label `hero-run` and the number 3.
struct FrameName {
  std::string label;
  std::optional<std::size_t> number;  ///< From 0, also where the template counts from 1.
  bool is_spaced = false;             ///< A space parts label and number, as in the default template.
  bool is_file_name = false;          ///< It ends in `.aseprite` or `.ase`, as in the default template.
};

/// `tags_fit_one_frame` hints that `coin1.aseprite` and `coin2.aseprite` are two sprites, and not two frames of one.
std::vector<FrameName> parse_frame_names(std::span<const std::string> names, bool tags_fit_one_frame);

/// Whether a tool has sorted the frames as text, so that `hero 10` comes before `hero 2`.
bool is_sorted_as_text(std::span<const std::string> names);

/// An export with split layers has all the sprite's frames once for each layer, from the bottom up.
struct SplitLayers {
  std::vector<std::string> layers;       ///< Empty if the layers do not all have the same frames.
  std::vector<std::string> frame_names;  ///< Those of one layer, without its `(layer)`.
};

/// Gives nothing unless some frames' names differ only in their `(layer)`. `known_layers` are those that the export
/// lists, if it does.
std::optional<SplitLayers> find_split_layers(std::span<const std::string> names,
                                             std::span<const std::string_view> known_layers);

/// Whether a character may part a sprite's title from a tag's name or a number.
bool is_separator(char c);

}  // namespace animc::aseprite
