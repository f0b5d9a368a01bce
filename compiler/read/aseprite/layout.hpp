// Where each tag's frames are in an export.
//
// A tag counts the frames of its own sprite, and Aseprite does not adjust it when it merges sprites into one sheet or
// skips empty frames. Only the frames' names show that either has happened.
#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "read/aseprite/frame_names.hpp"

namespace animc::aseprite {

struct Tag {
  std::string_view name;
  std::size_t from = 0, to = 0;  ///< `to` is its last frame.

  std::size_t length() const { return to - from + 1; }
};

/// What a frame of the export was in the editor.
struct Origin {
  std::size_t sprite = 0, frame = 0;
};

struct Layout {
  struct Fault {
    std::size_t tag;
    std::string cause;  ///< In words that follow the tag's name and range.
  };

  std::vector<Origin> origins;      ///< For each frame.
  std::vector<std::size_t> firsts;  ///< For each tag, the position of its first frame. It may lie outside the export.
  std::vector<Fault> faults;        ///< If there are any, `firsts` means nothing.
};

Layout lay_out(std::span<const std::string> frame_names, std::span<const Tag> tags);

/// The first tag that starts before the one before it. A sprite's own tags never do, as Aseprite sorts them.
std::optional<std::size_t> first_drop_back(std::span<const Tag> tags);

// The two ways that `lay_out` tries.

struct NamedLayout {
  std::optional<Layout> layout;  ///< Nothing if the names do not agree with the tags.
  bool names_every_tag = false;
};
/// For templates with `{tag}`, such as `{title}-{tag} {frame}` and `{title}_{tag}:{tagframe}`.
NamedLayout lay_out_by_tag_names(std::span<const FrameName> frames, std::span<const Tag> tags);

/// For templates with `{frame}`, such as the default. Gives nothing if the names show no sprites that suit the tags.
std::optional<Layout> lay_out_by_frame_numbers(std::span<const FrameName> frames, std::span<const Tag> tags,
                                               bool names_every_tag);

}  // namespace animc::aseprite
