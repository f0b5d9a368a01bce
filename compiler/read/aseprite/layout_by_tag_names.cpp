// Places each tag at the frames that bear its name. A frame bears the name of the innermost tag that holds it.
#include <algorithm>
#include <unordered_map>
#include <utility>

#include "read/aseprite/layout.hpp"

namespace animc::aseprite {
namespace {

/// Positions are signed here, as a sprite whose first frames were left out starts before the export does.
using Position = std::ptrdiff_t;

Position signed_of(std::size_t count) { return static_cast<Position>(count); }

/// What the number in a frame's name counts from.
enum class Counting : bool { tag, sprite };

class Placer {
 public:
  Placer(std::span<const FrameName> frames, std::span<const Tag> tags) : frames_(frames), tags_(tags) {
    for (std::size_t tag = 0; tag < tags.size(); ++tag) namesakes_[tags[tag].name].tags.push_back(tag);
    for (std::size_t frame = 0; frame < frames.size(); ++frame) {
      if (Namesakes* named = named_by(frames[frame].label)) named->frames.push_back(frame);
      const bool continues = frame > 0 && frames[frame].label == frames[frame - 1].label;
      numbers_.push_back(frames[frame].number.value_or(continues ? numbers_.back() + 1 : 0));
    }
  }

  bool names_every_tag() const {
    return !tags_.empty() && std::none_of(namesakes_.begin(), namesakes_.end(),
                                          [](const auto& entry) { return entry.second.frames.empty(); });
  }

  std::optional<Layout> place(Counting counting) {
    tag_starts_.assign(tags_.size(), {});
    frame_starts_.assign(frames_.size(), {});
    for (const auto& [name, namesakes] : namesakes_) {
      if (!place_namesakes(namesakes, counting)) return {};
    }
    if (tags_.empty() || !place_hidden_tags()) return {};
    return checked_layout();
  }

 private:
  /// The tags of one name, and the frames that bear it.
  struct Namesakes {
    std::vector<std::size_t> tags, frames;
  };

  /// A label is a tag's name, or ends with it after a title.
  Namesakes* named_by(std::string_view label) {
    constexpr std::size_t longest_title = 255;  // It is the name of a file.
    for (std::size_t at = 0; at < label.size() && at <= longest_title + 2; ++at) {
      if (at > 0 && !is_separator(label[at - 1])) continue;
      if (const auto found = namesakes_.find(label.substr(at)); found != namesakes_.end()) return &found->second;
    }
    return nullptr;
  }

  /// Each frame says where its sprite starts. When that changes, the next tag of the name has begun.
  bool place_namesakes(const Namesakes& namesakes, Counting counting) {
    if (namesakes.frames.empty()) return true;
    auto tag = namesakes.tags.begin();
    for (const std::size_t frame : namesakes.frames) {
      if (tag_starts_[*tag] && start_if_within(frame, *tag, counting) != tag_starts_[*tag]) ++tag;
      if (tag == namesakes.tags.end()) return false;
      frame_starts_[frame] = tag_starts_[*tag] = start_if_within(frame, *tag, counting);
      if (!frame_starts_[frame]) return false;
    }
    return tag + 1 == namesakes.tags.end();
  }

  /// Where the sprite starts, if the frame can be one of this tag's.
  std::optional<Position> start_if_within(std::size_t frame, std::size_t index, Counting counting) const {
    const Tag& tag = tags_[index];
    const std::size_t in_sprite = numbers_[frame] + (counting == Counting::tag ? tag.from : 0);
    if (in_sprite < tag.from || in_sprite > tag.to) return {};
    return signed_of(frame) - signed_of(in_sprite);
  }

  /// How surely a tag that no frame names lies in the sprite of a neighbour. 0 is not at all.
  std::size_t kinship(const Tag& hidden, const Tag& neighbour) const {
    if (neighbour.to < hidden.from || neighbour.from > hidden.to) return 0;
    const auto differing =
        std::mismatch(hidden.name.begin(), hidden.name.end(), neighbour.name.begin(), neighbour.name.end()).first;
    const auto title_end = std::find_if(std::make_reverse_iterator(differing), hidden.name.rend(), is_separator);
    const auto shared_title = static_cast<std::size_t>(hidden.name.rend() - title_end);
    return 2 * shared_title + (neighbour.length() < hidden.length() ? 1 : 0);
  }

  /// A tag that inner ones cover wholly goes with the named tag before or after it.
  bool place_hidden_tags() {
    std::optional<std::size_t> before;
    for (std::size_t tag = 0, after = 0; tag < tags_.size(); ++tag) {
      while (after < tags_.size() && (after < tag || !tag_starts_[after])) ++after;
      if (after == tag) {
        before = tag;
        continue;
      }
      const std::size_t to_before = before ? kinship(tags_[tag], tags_[*before]) : 0;
      const std::size_t to_after = after < tags_.size() ? kinship(tags_[tag], tags_[after]) : 0;
      if (to_before == to_after && (to_after == 0 || tag_starts_[before.value_or(0)] != tag_starts_[after]))
        return false;
      tag_starts_[tag] = tag_starts_[to_before > to_after ? before.value_or(0) : after];
    }
    return true;
  }

  /// Gives nothing unless every frame of every tag is in the export, and agrees on where its sprite starts.
  std::optional<Layout> checked_layout() const {
    std::vector<std::size_t> agreeing(frames_.size(), 1);  // How many frames from each on agree with it.
    for (std::size_t frame = frames_.size(); frame-- > 1;) {
      if (frame_starts_[frame - 1] == frame_starts_[frame]) agreeing[frame - 1] += agreeing[frame];
    }
    Layout layout;
    std::vector<std::size_t> sprite_starts{0};
    for (std::size_t tag = 0, end = 0; tag < tags_.size(); ++tag) {
      const Position start = tag_starts_[tag].value_or(0);
      const auto first = static_cast<std::size_t>(start + signed_of(tags_[tag].from));
      if (first >= frames_.size() || frame_starts_[first] != start || agreeing[first] < tags_[tag].length()) return {};
      if (start >= signed_of(end) && start > signed_of(sprite_starts.back())) {
        sprite_starts.push_back(static_cast<std::size_t>(start));
      }
      layout.firsts.push_back(first);
      end = first + tags_[tag].length();
    }
    for (std::size_t frame = 0, sprite = 0; frame < frames_.size(); ++frame) {
      if (sprite + 1 < sprite_starts.size() && sprite_starts[sprite + 1] == frame) ++sprite;
      const Position start = frame_starts_[frame].value_or(signed_of(sprite_starts[sprite]));
      layout.origins.push_back({sprite, static_cast<std::size_t>(signed_of(frame) - start)});
    }
    return layout;
  }

  std::span<const FrameName> frames_;
  std::span<const Tag> tags_;
  std::unordered_map<std::string_view, Namesakes> namesakes_;
  std::vector<std::size_t> numbers_;  // For each frame. Names without one are counted as `{tagframe}` would.
  std::vector<std::optional<Position>> tag_starts_, frame_starts_;  // Where the sprite of each starts.
};

}  // namespace

NamedLayout lay_out_by_tag_names(std::span<const FrameName> frames, std::span<const Tag> tags) {
  Placer placer(frames, tags);
  std::optional<Layout> layout = placer.place(Counting::tag);
  return {layout ? std::move(layout) : placer.place(Counting::sprite), placer.names_every_tag()};
}

}  // namespace animc::aseprite
