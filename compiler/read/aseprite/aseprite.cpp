#include "read/aseprite/aseprite.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <optional>
#include <string>
#include <vector>

#include "read/scanner.hpp"
#include "read/unroll/flipbook.hpp"

namespace animc {
namespace {

constexpr double max_repeat = 65535;

/// A whole number, which may be written as a string, as Aseprite writes `repeat`.
std::optional<double> whole_number(const Node& node) {
  const std::optional<double> number = node.is(Node::Kind::number) ? node.as_number() : parse_number(node.text());
  return number && *number == std::floor(*number) ? number : std::nullopt;
}

/// Texture packers write `frames` and `meta` too, but no durations.
bool is_plain_atlas(std::span<const Node> frames, const Node& meta) {
  const Node* app = meta.find("app");
  return app && app->text().find("aseprite") == std::string_view::npos &&
         std::ranges::none_of(frames, [](const Node& frame) { return frame.find("duration") != nullptr; });
}

class Export {
 public:
  explicit Export(const Reading& reading) : reading_(reading), budget_(reading) {}

  void read(const Node& frames, const Node& meta) {
    // A frame's index is its position in the file, whatever its name.
    std::vector<Node> in_order(frames.items().begin(), frames.items().end());
    for (const Member& frame : frames.members()) in_order.push_back(frame.value);
    if (is_plain_atlas(in_order, meta)) return;
    for (const Node& frame : in_order) add_frame(frame);
    if (lengths_.empty()) return invalid(frames, "the export has no frames");

    const Node* tags = meta.find("frameTags");
    if (tags && !tags->is(Node::Kind::array)) return invalid(*tags, "'frameTags' must be an array");
    if (!tags || tags->items().empty()) return add_clip(reading_.stem, frames, {.lengths = lengths_});
    for (const Node& tag : tags->items()) add_tag(tag);
  }

 private:
  void invalid(const Node& node, std::string message) const {
    reading_.report("aseprite-invalid", node.offset(), std::move(message));
  }

  std::optional<double> whole_field(const Node& object, std::string_view owner, std::string_view key) const {
    const Node* value = object.find(key);
    const std::optional<double> number = value ? whole_number(*value) : std::nullopt;
    if (!number) invalid(value ? *value : object, fmt::format("{} needs a whole number as '{}'", owner, key));
    return number;
  }

  void add_frame(const Node& frame) {
    const double length = whole_field(frame, "a frame", "duration").value_or(1);
    if (length < 1) invalid(*frame.find("duration"), "a frame's 'duration' must be at least 1 ms");
    lengths_.push_back(std::max(length, 1.0));
  }

  void add_tag(const Node& tag) {
    const Node* name = tag.find("name");
    if (!name || !name->is(Node::Kind::string)) return invalid(name ? *name : tag, "a tag needs a string as 'name'");
    const std::string owner = "tag " + quote(name->text());
    Flipbook book;
    const bool has_frames = read_range(tag, owner, book);
    const bool has_direction = read_direction(tag, owner, book);
    if (read_repeat(tag, owner, book) && has_frames && has_direction) {
      add_clip(fmt::format("{}/{}", reading_.stem, name->text()), *name, book);
    }
  }

  bool read_range(const Node& tag, std::string_view owner, Flipbook& book) const {
    const std::optional<double> from = whole_field(tag, owner, "from"), to = whole_field(tag, owner, "to");
    if (!from || !to) return false;
    const auto last = static_cast<double>(lengths_.size() - 1);
    const bool starts_inside = *from >= 0 && *from <= last;
    if (!starts_inside || *to < *from || *to > last) {
      reading_.report("aseprite-tag", tag.find(starts_inside ? "to" : "from")->offset(),
                      fmt::format("{} covers frames {} to {}, but the export has frames 0 to {}; export all frames, "
                                  "empty ones too",
                                  owner, *from, *to, last));
      return false;
    }
    book.first_frame = static_cast<std::size_t>(*from);
    book.lengths = std::span(lengths_).subspan(book.first_frame, static_cast<std::size_t>(*to - *from) + 1);
    return true;
  }

  bool read_direction(const Node& tag, std::string_view owner, Flipbook& book) const {
    const Node* direction = tag.find("direction");
    if (!direction) return true;
    const std::string_view word = direction->text();
    book.ping_pong = word == "pingpong" || word == "pingpong_reverse";
    book.backwards = word == "reverse" || word == "pingpong_reverse";
    if (book.ping_pong || book.backwards || word == "forward") return true;
    invalid(*direction, fmt::format("{} needs forward, reverse, pingpong or pingpong_reverse as 'direction'", owner));
    return false;
  }

  bool read_repeat(const Node& tag, std::string_view owner, Flipbook& book) const {
    const Node* repeat = tag.find("repeat");
    if (!repeat) return true;
    const double passes = whole_number(*repeat).value_or(-1);
    if (passes < 0 || passes > max_repeat) {
      invalid(*repeat, fmt::format("{} needs a whole number from 0 to {} as 'repeat'", owner, max_repeat));
      return false;
    }
    book.passes = static_cast<std::uint32_t>(passes);
    return true;
  }

  void add_clip(std::string_view name, const Node& source, const Flipbook& book) {
    const std::uint32_t offset = source.offset();
    const Tree::Mark mark = tree_.mark();
    budget_.start(name, offset);
    reading_.add_clip(name, offset, tree_.object(flipbook_fields(book, offset, tree_, budget_), offset));
    tree_.rewind(mark);
  }

  const Reading& reading_;
  UnrollBudget budget_;
  Tree tree_;
  std::vector<double> lengths_;
};

bool has_own_duration(const Node& object) {
  const Node* duration = object.find("duration");
  return duration && !duration->is(Node::Kind::object);
}

}  // namespace

bool is_aseprite(const Node& root) {
  const Node* frames = root.find("frames");
  const Node* meta = root.find("meta");
  if (!frames || !meta || !meta->is(Node::Kind::object) || has_own_duration(root)) return false;
  return frames->is(Node::Kind::array) || (frames->is(Node::Kind::object) && !has_own_duration(*frames));
}

void read_aseprite(const Reading& reading, const Node& root) {
  try {
    Export(reading).read(*root.find("frames"), *root.find("meta"));
  } catch (const UnrollBudget::Spent&) {
    return;
  }
}

}  // namespace animc
