// Finds the sprites by where the frames' numbers start again, and deals the tags out to them in order. That is done
// once from the front and once from the back: only if both ways agree is there no other.
#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "read/aseprite/layout.hpp"
#include "report/diagnostics.hpp"

namespace animc::aseprite {
namespace {

struct Sprite {
  std::string_view title;
  std::size_t start = 0, end = 0;  ///< Positions in the export.
  std::size_t last_frame = 0;      ///< As the editor counts.
};

struct Sprites {
  std::vector<Sprite> all;
  std::vector<Origin> origins;
};

/// Gives nothing if the numbers are not those of frames. Only names that `are_trusted` may skip numbers.
std::optional<Sprites> find_sprites(std::span<const FrameName> frames, bool are_trusted, bool labels_are_titles) {
  Sprites found;
  for (std::size_t at = 0; at < frames.size(); ++at) {
    const FrameName& name = frames[at];
    const FrameName* before = at > 0 ? &frames[at - 1] : nullptr;
    const bool is_relabelled = before == nullptr || before->label != name.label;
    const bool starts =
        before == nullptr || !before->number || name.number <= before->number || (is_relabelled && labels_are_titles);
    // The number of a lone frame is more likely a part of its title.
    const bool is_lone = starts && labels_are_titles && (at + 1 == frames.size() || frames[at + 1].label != name.label);
    const std::size_t frame = is_lone ? 0 : name.number.value_or(0);
    const bool skips = frame != (starts ? 0 : found.origins.back().frame + 1);
    if (skips && (!are_trusted || (starts && !is_relabelled))) return {};
    if (!name.number && (!name.is_file_name || !is_relabelled)) return {};
    if (starts) found.all.push_back({name.label, at});
    found.all.back().end = at + 1;
    found.all.back().last_frame = frame;
    found.origins.push_back({found.all.size() - 1, frame});
  }
  return found;
}

class Dealer {
 public:
  /// For each tag, the index of its sprite.
  using Deal = std::vector<std::size_t>;

  Dealer(std::span<const Sprite> sprites, std::span<const Tag> tags) : sprites_(sprites), tags_(tags) { find_titles(); }

  /// Gives each tag the earliest sprite that it can have, or the latest. If one can have none, the deal ends short.
  Deal deal(bool from_back, bool parts_at_zero) const {
    Deal dealt;
    const auto index = [&](std::size_t step, std::size_t count) { return from_back ? count - 1 - step : step; };
    for (std::size_t step = 0, passed = 0; step < tags_.size(); ++step) {
      const std::size_t tag = index(step, tags_.size());
      if (step > 0 && starts_a_sprite(from_back ? tag + 1 : tag, parts_at_zero)) ++passed;
      while (passed < sprites_.size() && !suits(tag, sprites_[index(passed, sprites_.size())])) ++passed;
      if (passed >= sprites_.size()) break;
      dealt.push_back(index(passed, sprites_.size()));
    }
    if (from_back) std::reverse(dealt.begin(), dealt.end());
    return dealt;
  }

  /// Two tags in a row that both start at 0 may be nested, or in two sprites. They are taken for the second if that
  /// leaves one deal, in which what could be an inner tag and those after it reach their sprite's last frame.
  std::optional<Deal> deal_parting_at_zero() const {
    Deal dealt = deal(false, true);
    if (dealt.size() < tags_.size() || dealt != deal(true, true)) return {};
    std::vector<bool> is_filled(sprites_.size());
    for (std::size_t tag = 0; tag < tags_.size(); ++tag) {
      if (tags_[tag].to == sprites_[dealt[tag]].last_frame) is_filled[dealt[tag]] = true;
    }
    for (std::size_t tag = 1; tag < tags_.size(); ++tag) {
      const bool may_be_inner = tags_[tag].from == tags_[tag - 1].from && tags_[tag].to <= tags_[tag - 1].to;
      if (may_be_inner && !is_filled[dealt[tag]]) return {};
    }
    return dealt;
  }

 private:
  /// Tags may be named `{title}-{tag}`. That is believed only if all are.
  void find_titles() {
    constexpr std::size_t longest_title = 255;  // It is the name of a file.
    std::set<std::string_view> known;
    for (const Sprite& sprite : sprites_) known.insert(sprite.title);
    for (const Tag& tag : tags_) {
      std::size_t length = std::min(tag.name.size(), longest_title);
      const auto ends_title = [&] { return length == tag.name.size() || is_separator(tag.name[length]); };
      while (length > 0 && !(ends_title() && known.contains(tag.name.substr(0, length)))) --length;
      if (length == 0) return titles_.clear();
      titles_.push_back(tag.name.substr(0, length));
    }
  }

  bool suits(std::size_t tag, const Sprite& sprite) const {
    return tags_[tag].to <= sprite.last_frame && (titles_.empty() || titles_[tag] == sprite.title);
  }

  bool starts_a_sprite(std::size_t tag, bool parts_at_zero) const {
    return tags_[tag].from < tags_[tag - 1].from || (parts_at_zero && tags_[tag].from == 0);
  }

  std::span<const Sprite> sprites_;
  std::span<const Tag> tags_;
  std::vector<std::string_view> titles_;  // For each tag, or empty.
};

Layout layout_of(const Sprites& sprites, std::span<const Tag> tags, const Dealer::Deal& deal) {
  Layout layout{sprites.origins};
  for (std::size_t tag = 0; tag < tags.size(); ++tag) {
    const Sprite& sprite = sprites.all[deal[tag]];
    const auto own = std::span(sprites.origins).subspan(sprite.start, sprite.end - sprite.start);
    const auto count_before = [&](std::size_t frame) {
      const auto is_before = [&](const Origin& origin) { return origin.frame < frame; };
      return static_cast<std::size_t>(std::partition_point(own.begin(), own.end(), is_before) - own.begin());
    };
    const std::size_t before = count_before(tags[tag].from);
    const bool has_gaps = own.size() <= sprite.last_frame;
    layout.firsts.push_back(sprite.start + (has_gaps ? before : tags[tag].from));
    if (has_gaps && count_before(tags[tag].to + 1) - before < tags[tag].length()) {
      layout.faults.push_back({tag, "but the frames' names show that the export skips some of them"});
    }
  }
  return layout;
}

}  // namespace

std::optional<Layout> lay_out_by_frame_numbers(std::span<const FrameName> frames, std::span<const Tag> tags,
                                               bool names_every_tag) {
  const bool is_default = std::all_of(frames.begin(), frames.end(), [](const FrameName& name) {
    return name.is_file_name && (name.is_spaced || !name.number);
  });
  const bool are_trusted = is_default || names_every_tag;
  const std::optional<Sprites> sprites = find_sprites(frames, are_trusted, is_default && !names_every_tag);
  if (!sprites) return {};
  const std::vector<Sprite>& all = sprites->all;
  if (all.size() == 1) {
    if (first_drop_back(tags) && !frames.front().is_spaced) return {};
    return layout_of(*sprites, tags, Dealer::Deal(tags.size()));
  }

  const Dealer dealer(all, tags);
  const Dealer::Deal earliest = dealer.deal(false, false), latest = dealer.deal(true, false);
  const bool has_sequence = all.size() < frames.size();  // Lone frames may be just a list of pictures.
  if (earliest.size() < tags.size()) {
    if (!has_sequence || !are_trusted || (all.front().title == all.back().title && !names_every_tag)) return {};
    return Layout{sprites->origins, {}, {{earliest.size(), "but the frames' names show no sprite that has them all"}}};
  }
  if (earliest == latest) return layout_of(*sprites, tags, earliest);
  if (const auto parted = dealer.deal_parting_at_zero()) return layout_of(*sprites, tags, *parted);
  if (!has_sequence && !is_default) return {};

  const auto [one, other] = std::mismatch(earliest.begin(), earliest.end(), latest.begin());
  const std::string cause =
      fmt::format("but the sheet is merged from several sprites, and those may be the frames of {} or of {}",
                  quote(all[*one].title), quote(all[*other].title));
  return Layout{sprites->origins, {}, {{static_cast<std::size_t>(one - earliest.begin()), cause}}};
}

}  // namespace animc::aseprite
