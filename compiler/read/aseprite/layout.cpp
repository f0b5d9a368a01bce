#include "read/aseprite/layout.hpp"

#include <algorithm>
#include <utility>

namespace animc::aseprite {

std::optional<std::size_t> first_drop_back(std::span<const Tag> tags) {
  for (std::size_t i = 1; i < tags.size(); ++i) {
    if (tags[i].from < tags[i - 1].from) return i;
  }
  return {};
}

Layout lay_out(std::span<const std::string> frame_names, std::span<const Tag> tags) {
  const bool fit_one_frame = !tags.empty() && std::ranges::all_of(tags, [](const Tag& tag) { return tag.to == 0; });
  const std::vector<FrameName> frames = parse_frame_names(frame_names, fit_one_frame);
  NamedLayout named = lay_out_by_tag_names(frames, tags);
  if (named.layout) return *std::move(named.layout);
  if (auto numbered = lay_out_by_frame_numbers(frames, tags, named.names_every_tag)) return *std::move(numbered);

  Layout plain;
  for (std::size_t frame = 0; frame < frames.size(); ++frame) plain.origins.push_back({0, frame});
  for (const Tag& tag : tags) plain.firsts.push_back(tag.from);
  if (const auto tag = first_drop_back(tags)) {
    plain.faults.push_back({*tag,
                            "so it belongs to a further sprite of a merged sheet, but the frames' names do not show "
                            "where that sprite starts"});
  }
  return plain;
}

}  // namespace animc::aseprite
