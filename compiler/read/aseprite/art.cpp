#include "read/aseprite/art.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <map>
#include <set>

#include "read/art_limits.hpp"
#include "read/aseprite/number.hpp"
#include "read/numbered_name.hpp"

namespace animc::aseprite {
namespace {

using Pair = std::array<double, 2>;

/// Why the export gives no sheet.
struct Undrawable {
  std::uint32_t offset;
  std::string cause;
};

/// Two fields of the object under `key`, such as `w` and `h` of `sourceSize`.
std::optional<Pair> read_pair(const Node& owner, std::string_view key, std::string_view first,
                              std::string_view second) {
  constexpr double greatest = 1 << 20;  // Far past any image, and sums of such are still exact in a float.
  const Node* object = owner.find(key);
  if (object == nullptr) return {};
  const auto pixels = [&](std::string_view name) {
    const Node* value = object->find(name);
    const std::optional<double> number = value != nullptr ? number_in(*value) : std::nullopt;
    if (number && std::abs(*number) <= greatest) return *number;
    throw Undrawable{object->offset(), fmt::format("'{}' needs a number of pixels as '{}'", key, name)};
  };
  return Pair{pixels(first), pixels(second)};
}

std::optional<Pair> read_point(const Node& owner, std::string_view key) { return read_pair(owner, key, "x", "y"); }
std::optional<Pair> read_size(const Node& owner, std::string_view key) { return read_pair(owner, key, "w", "h"); }

/// A slice's pivot in the untrimmed frame, by the frame from which it holds.
using PivotKeys = std::map<double, std::optional<Pair>>;

PivotKeys read_pivot_keys(std::span<const Node> keys) {
  PivotKeys pivots;
  for (const Node& key : keys) {
    const Node* frame = key.find("frame");
    const Pair corner = read_point(key, "bounds").value_or(Pair{});
    const std::optional<Pair> pivot = read_point(key, "pivot");
    const double from = frame != nullptr ? number_in(*frame).value_or(0) : 0;
    pivots[from > 0 ? from : 0] =
        pivot ? std::optional(Pair{corner[0] + (*pivot)[0], corner[1] + (*pivot)[1]}) : std::nullopt;
  }
  return pivots;
}

class ArtReader {
 public:
  ArtReader(const Reading& reading, const Node& meta) : reading_(reading), meta_(meta), at_(meta.offset()) {}

  /// Throws an Undrawable.
  void add_sheet(std::span<const Node> frames, std::span<const Origin> origins) {
    const Node* image = meta_.find("image");
    // Aseprite may write the folders as they were on the artist's machine.
    const std::string_view path = image != nullptr ? image->text() : "";
    const std::string_view file = path.substr(path.find_last_of("/\\") + 1);
    if (file.empty() || file.find('\0') != std::string_view::npos) throw Undrawable{at_, "'meta' names no 'image'"};
    if (frames.size() > max_sheet_frames) {
      throw Undrawable{at_, fmt::format("its frames are past the limit of {} a sheet", max_sheet_frames)};
    }
    const Pair size = image_size(file, *image);
    read_slices(origins.back().sprite + 1);
    std::vector<Node> list;
    list.reserve(frames.size());
    for (const Node& frame : frames) list.push_back(frame_spec(frame, pivot_of(origins[list.size() % origins.size()])));
    reading_.add_imported_sheet(
        reading_.stem, at_,
        tree_.object({field("image", Node::string_view(file, image->offset())),
                      field("size", numbers({size[0], size[1]})), field("frames", tree_.array(list, at_))},
                     at_));
  }

  void add_rig(std::span<const std::string> upper_parts, std::size_t frames_a_layer) {
    std::vector<Node> parts;
    const auto add_part = [&](std::string_view name) {
      const auto frame = static_cast<double>(parts.size() * frames_a_layer);
      parts.push_back(tree_.object(
          {field("name", Node::string_view(name, at_)), field("sheet", Node::string_view(reading_.stem, at_)),
           field("frame", Node::number(frame, at_))},
          at_));
    };
    add_part(".");
    for (const std::string& name : upper_parts) add_part(name);
    reading_.add_imported_rig(reading_.stem, at_, tree_.object({field("parts", tree_.array(parts, at_))}, at_));
  }

  /// A file gets one note, which has all that there is to say.
  void remark(std::uint32_t offset, std::string_view text) {
    if (note_.empty()) note_offset_ = offset;
    note_.append(note_.empty() ? "" : "; ").append(text);
  }
  void report_note() const {
    if (!note_.empty()) reading_.report("aseprite-not-drawn", note_offset_, note_);
  }

 private:
  /// The file's own size, or else the one that the export states.
  Pair image_size(std::string_view file, const Node& where) {
    const ImageSize& found = reading_.files().image_size(reading_.files().image_beside(reading_.file, file).path);
    const std::optional<Pair> stated = read_size(meta_, "size");
    if (found.fault.empty()) {
      const Pair size{static_cast<double>(found.width), static_cast<double>(found.height)};
      if (stated && size != stated) {
        remark(where.offset(), fmt::format("the image {} is {} x {}, but the export is for one of {} x {}", quote(file),
                                           size[0], size[1], (*stated)[0], (*stated)[1]));
      }
      return size;
    }
    const std::string cause = fmt::format("the image {} {}", quote(file), found.fault);
    const auto is_side = [](double side) { return side >= 1 && side <= max_image_side && side == std::floor(side); };
    if (!stated || !std::all_of(stated->begin(), stated->end(), is_side)) throw Undrawable{where.offset(), cause};
    remark(where.offset(), cause);
    return *stated;
  }

  /// A merged sheet lists the slices of all its sprites in a row, and does not say whose each is.
  void read_slices(std::size_t sprites) {
    const Node* slices = meta_.find("slices");
    if (slices == nullptr) return;
    std::set<std::string_view> names;
    for (const Node& slice : slices->items()) {
      const Node *keys = slice.find("keys"), *name = slice.find("name");
      const auto has_pivot = [](const Node& key) { return key.find("pivot") != nullptr; };
      if (keys == nullptr || std::none_of(keys->items().begin(), keys->items().end(), has_pivot)) continue;
      pivots_.push_back(read_pivot_keys(keys->items()));
      names.insert(name != nullptr ? name->text() : "");
      if (sprites == 1) return;
    }
    if (pivots_.empty() || (pivots_.size() == sprites && names.size() == 1)) return;
    pivots_.clear();
    remark(slices->offset(),
           "the pivots are left out, as a merged sheet needs one slice with a pivot in each sprite, all of one name");
  }

  std::optional<Pair> pivot_of(const Origin& origin) const {
    if (pivots_.empty()) return {};
    const PivotKeys& keys = pivots_[origin.sprite];
    const auto later = keys.upper_bound(static_cast<double>(origin.frame));
    return (later == keys.begin() ? later : std::prev(later))->second;
  }

  Node frame_spec(const Node& frame, const std::optional<Pair>& slice_pivot) {
    const std::optional<Pair> corner = read_point(frame, "frame"), padded = read_size(frame, "frame");
    if (!corner || !padded || (*padded)[0] < 0 || (*padded)[1] < 0) {
      throw Undrawable{frame.offset(), "a frame has no rectangle as 'frame'"};
    }
    if (const Node* rotated = frame.find("rotated"); rotated != nullptr && rotated->as_boolean()) {
      throw Undrawable{rotated->offset(), "a frame is rotated"};
    }
    const Pair kept_corner = read_point(frame, "spriteSourceSize").value_or(Pair{});
    const Pair kept = read_size(frame, "spriteSourceSize").value_or(*padded);
    const Pair canvas = read_size(frame, "sourceSize").value_or(kept);
    Pair start{}, size{}, before{}, after{}, pivot{};
    for (const std::size_t axis : {0U, 1U}) {
      size[axis] = std::clamp(kept[axis], 0.0, (*padded)[axis]);
      start[axis] = (*corner)[axis] + ((*padded)[axis] - size[axis]) / 2;
      // Trimming by a grid can keep more than the canvas has.
      before[axis] = std::max(kept_corner[axis], 0.0);
      after[axis] = std::max(canvas[axis] - kept_corner[axis] - size[axis], 0.0);
      pivot[axis] = (slice_pivot ? (*slice_pivot)[axis] : canvas[axis] / 2) + before[axis] - kept_corner[axis];
    }
    return tree_.object({field("rect", numbers({start[0], start[1], size[0], size[1]})),
                         field("margin", numbers({before[0], before[1], after[0], after[1]})),
                         field("pivot", numbers({pivot[0], pivot[1]}))},
                        frame.offset());
  }

  Node numbers(std::initializer_list<double> values) {
    std::vector<Node> items;
    for (const double value : values) items.push_back(Node::number(value, at_));
    return tree_.array(items, at_);
  }

  const Reading& reading_;
  const Node& meta_;
  std::uint32_t at_;
  Tree tree_;
  std::vector<PivotKeys> pivots_;  // For each sprite, or empty.
  std::string note_;
  std::uint32_t note_offset_ = 0;
};

}  // namespace

std::vector<std::string> upper_layer_parts(std::span<const std::string> layers) {
  std::vector<std::string> parts;
  std::set<std::string> taken{"", ".", ".."};
  std::map<std::string, int> last_numbers;
  const auto take = [&](const std::string& name) { return taken.insert(name).second; };
  for (std::size_t layer = 1; layer < layers.size(); ++layer) {
    std::string name = layers[layer];
    std::replace_if(
        name.begin(), name.end(), [](char c) { return c == '/' || c == '\0'; }, '_');
    parts.push_back(take(name) ? name : numbered_name(name, last_numbers, take));
  }
  return parts;
}

void add_art(const Reading& reading, const Node& meta, std::span<const Node> frames, std::span<const Origin> origins,
             std::span<const std::string> upper_parts) {
  ArtReader reader(reading, meta);
  try {
    if (upper_parts.size() >= max_parts) {
      throw Undrawable{meta.offset(), fmt::format("its layers are past the limit of {} parts a rig", max_parts)};
    }
    reader.add_sheet(frames, origins);
    reader.add_rig(upper_parts, origins.size());
  } catch (const Undrawable& fault) {
    reader.remark(fault.offset, "the export gives no sheet or rig: " + fault.cause);
  }
  reader.report_note();
}

}  // namespace animc::aseprite
