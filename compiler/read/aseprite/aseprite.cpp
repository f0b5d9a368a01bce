#include "read/aseprite/aseprite.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "read/aseprite/art.hpp"
#include "read/aseprite/layout.hpp"
#include "read/aseprite/number.hpp"
#include "read/numbered_name.hpp"
#include "read/unroll/flipbook.hpp"

namespace animc {
namespace aseprite {
namespace {

constexpr double max_repeat = 65535;
constexpr double max_frame_number = 1 << 30;

std::optional<double> whole_number(const Node& node) {
  const std::optional<double> number = number_in(node);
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
    std::vector<Node> in_order;
    for (const Node& frame : frames.items()) {
      const Node* name = frame.find("filename");
      in_order.push_back(frame);
      names_.emplace_back(name != nullptr ? name->text() : "");
    }
    for (const auto& [name, frame] : frames.members()) {
      in_order.push_back(frame);
      names_.emplace_back(name.text());
    }
    if (is_plain_atlas(in_order, meta)) return;
    for (const Node& frame : in_order) add_frame(frame);
    if (lengths_.empty()) return invalid(frames, "the export has no frames");
    if (is_sorted_as_text(names_)) {
      return invalid(frames,
                     "the frames have been sorted by name, which puts frame 10 before frame 2; export again, "
                     "in the array form if a tool sorts the file's keys");
    }

    const Node* tags = meta.find("frameTags");
    if (tags && !tags->is(Node::Kind::array)) return invalid(*tags, "'frameTags' must be an array");
    const std::span<const Node> written_tags = tags ? tags->items() : std::span<const Node>();
    for (const Node& tag : written_tags) read_tag(tag);
    if (!fold_layers(frames, meta)) return;

    const Layout layout = lay_out(names_, tags_);
    for (const Layout::Fault& fault : layout.faults) {
      misplaced(*written_tags_[fault.tag].object, "from",
                fault.cause +
                    "; export each sprite alone, with its empty frames, or with --filename-format "
                    "'{title}-{tag} {frame}'");
    }
    if (written_tags.empty()) add_clip(reading_.stem, frames, {.lengths = lengths_});
    if (layout.faults.empty()) add_tag_clips(layout.firsts);
    if (!has_fault_) add_art(reading_, meta, in_order, layout.origins, upper_parts_);
  }

 private:
  struct WrittenTag {
    const Node *object, *name;
    Flipbook book;  ///< Without its frames.
  };

  void invalid(const Node& node, std::string message) {
    has_fault_ = true;
    reading_.report("aseprite-invalid", node.offset(), std::move(message));
  }

  std::optional<double> whole_field(const Node& object, std::string_view owner, std::string_view key) {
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

  void misplaced(const Node& tag, std::string_view field, std::string_view cause) {
    has_fault_ = true;
    const auto number = [&](std::string_view key) { return whole_number(*tag.find(key)).value_or(0); };
    reading_.report("aseprite-tag", tag.find(field)->offset(),
                    fmt::format("tag {} covers frames {} to {}, {}", quote(tag.find("name")->text()), number("from"),
                                number("to"), cause));
  }

  void outside(const Node& tag, bool starts_inside) {
    misplaced(tag, starts_inside ? "to" : "from",
              fmt::format("but the export has frames 0 to {}; export all frames, empty ones too", lengths_.size() - 1));
  }

  void read_tag(const Node& tag) {
    const Node* name = tag.find("name");
    if (!name || !name->is(Node::Kind::string)) return invalid(name ? *name : tag, "a tag needs a string as 'name'");
    const std::string owner = "tag " + quote(name->text());
    const std::optional<double> from = whole_field(tag, owner, "from"), to = whole_field(tag, owner, "to");
    Flipbook book;
    read_direction(tag, owner, book);
    read_repeat(tag, owner, book);
    if (!from || !to) return;
    if (*from < 0 || *to < *from || *to > max_frame_number) return outside(tag, *from >= 0);
    tags_.push_back({name->text(), static_cast<std::size_t>(*from), static_cast<std::size_t>(*to)});
    written_tags_.push_back({&tag, name, book});
  }

  /// If the layers are split, keeps the frames of only the first. Gives false after a fault.
  bool fold_layers(const Node& frames, const Node& meta) {
    std::vector<std::string_view> known;
    const Node* layers = meta.find("layers");
    for (const Node& layer : layers ? layers->items() : std::span<const Node>()) {
      if (const Node* name = layer.find("name")) known.push_back(name->text());
    }
    // Without a list of layers, the brackets may be in the titles of merged sprites, as in `slime (red)`.
    if (known.empty() && first_drop_back(tags_)) return true;
    std::optional<SplitLayers> split = find_split_layers(names_, known);
    if (!split) return true;
    if (split->layers.empty()) {
      reading_.report("aseprite-layers", frames.offset(),
                      "the layers are split, and do not all have the same frames; export one sprite, and its empty "
                      "frames too");
      return false;
    }
    names_ = std::move(split->frame_names);
    lengths_.resize(names_.size());
    upper_parts_ = upper_layer_parts(split->layers);
    return true;
  }

  void add_tag_clips(std::span<const std::size_t> firsts) {
    std::set<std::string> taken;
    for (const Tag& tag : tags_) taken.emplace(tag.name);
    std::map<std::string, int> last_numbers;
    std::map<std::string_view, const Node*> first_uses;
    for (std::size_t i = 0; i < tags_.size(); ++i) {
      auto [tag, written_name, book] = written_tags_[i];
      if (firsts[i] + tags_[i].length() > lengths_.size()) {
        outside(*tag, firsts[i] < lengths_.size());
        continue;
      }
      std::string name(tags_[i].name);
      if (const auto [first, is_new] = first_uses.emplace(tags_[i].name, written_name); !is_new) {
        name = numbered_name(name, last_numbers, [&](const std::string& free) { return taken.insert(free).second; });
        reading_.diagnostics.report(
            "aseprite-duplicate-tag", reading_.place(written_name->offset()),
            fmt::format("this tag is called {}, as {} is the name of the one at", quote(name), quote(tags_[i].name)),
            reading_.place(first->second->offset()));
      }
      book.first_frame = firsts[i];
      book.lengths = std::span(lengths_).subspan(firsts[i], tags_[i].length());
      add_clip(fmt::format("{}/{}", reading_.stem, name), *written_name, book);
    }
  }

  void read_direction(const Node& tag, std::string_view owner, Flipbook& book) {
    const Node* direction = tag.find("direction");
    if (!direction) return;
    const std::string_view word = direction->text();
    book.ping_pong = word == "pingpong" || word == "pingpong_reverse";
    book.backwards = word == "reverse" || word == "pingpong_reverse";
    if (book.ping_pong || book.backwards || word == "forward") return;
    invalid(*direction, fmt::format("{} needs forward, reverse, pingpong or pingpong_reverse as 'direction'", owner));
  }

  void read_repeat(const Node& tag, std::string_view owner, Flipbook& book) {
    const Node* repeat = tag.find("repeat");
    if (!repeat) return;
    const double passes = whole_number(*repeat).value_or(-1);
    if (passes < 0 || passes > max_repeat) {
      return invalid(*repeat, fmt::format("{} needs a whole number from 0 to {} as 'repeat'", owner, max_repeat));
    }
    book.passes = static_cast<std::uint32_t>(passes);
  }

  /// The bottom layer's track, and one for the rig's part of each layer above it.
  Node layered_tracks(const Node& bottom, Flipbook book, std::uint32_t offset) {
    std::vector<Node> tracks{bottom};
    for (const std::string& part : upper_parts_) {
      book.first_frame += lengths_.size();
      const auto own = flipbook_fields(book, offset, tree_, budget_).back().value.items().front().members();
      std::vector<Member> fields(own.begin(), own.end());
      fields.push_back(field("target", Node::string_view(part, offset)));
      fields.push_back(field("rig", Node::boolean(true, offset)));
      budget_.spend_bytes(part.size());
      tracks.push_back(tree_.object(fields, offset));
    }
    return tree_.array(tracks, offset);
  }

  void add_clip(std::string_view name, const Node& source, const Flipbook& book) {
    const std::uint32_t offset = source.offset();
    const Tree::Mark mark = tree_.mark();
    budget_.start(name, offset);
    std::vector<Member> fields = flipbook_fields(book, offset, tree_, budget_);
    Node& tracks = fields.back().value;
    tracks = layered_tracks(tracks.items().front(), book, offset);
    reading_.add_clip(name, offset, tree_.object(fields, offset));
    tree_.rewind(mark);
  }

  const Reading& reading_;
  UnrollBudget budget_;
  Tree tree_;
  bool has_fault_ = false;
  // For each frame, or with split layers each frame of one.
  std::vector<double> lengths_;
  std::vector<std::string> names_;
  // For each tag whose range is sound.
  std::vector<Tag> tags_;
  std::vector<WrittenTag> written_tags_;
  std::vector<std::string> upper_parts_;
};

bool has_own_duration(const Node& object) {
  const Node* duration = object.find("duration");
  return duration && !duration->is(Node::Kind::object);
}

}  // namespace
}  // namespace aseprite

bool is_aseprite(const Node& root) {
  using aseprite::has_own_duration;
  const Node* frames = root.find("frames");
  const Node* meta = root.find("meta");
  if (!frames || !meta || !meta->is(Node::Kind::object) || has_own_duration(root)) return false;
  return frames->is(Node::Kind::array) || (frames->is(Node::Kind::object) && !has_own_duration(*frames));
}

void read_aseprite(const Reading& reading, const Node& root) {
  try {
    aseprite::Export(reading).read(*root.find("frames"), *root.find("meta"));
  } catch (const UnrollBudget::Spent&) {
    return;
  }
}

}  // namespace animc
