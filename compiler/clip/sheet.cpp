#include "clip/sheet.hpp"

#include <fmt/format.h>

#include "clip/key_value.hpp"

namespace animc {
namespace {

using Box = std::array<double, 4>;

/// What a sheet gives to the frames that do not say otherwise.
struct Defaults {
  bool names_image = false;
  std::optional<ImageUse> image;  ///< Empty if it names none, or a faulty one.
  std::optional<std::array<float, 2>> pivot;
};

/// Four numbers of pixels, of which those from `first_length` on cannot be negative.
std::optional<Box> read_box(const Checker& check, const Node& node, std::string_view what, std::string_view form,
                            std::size_t first_length) {
  constexpr double greatest = 1 << 24;
  const std::span<const Node> items = check.tuple(node, 4, what, form);
  const std::string part = fmt::format("a part of {}", what);
  Box box{};
  bool is_sound = !items.empty();
  for (std::size_t index = 0; index < items.size(); ++index) {
    const double least = index < first_length ? -greatest : 0, value = box[index] = check.number(items[index], part);
    if (value < least || value > greatest)
      check.report_out_of_range(items[index], part, fmt::format("in {}..{}", least, greatest), value);
    is_sound &= value >= least && value <= greatest;
  }
  return is_sound ? std::optional(box) : std::nullopt;
}

Defaults read_defaults(const Checker& check, const Fields& fields, Defaults outer, ImageTable& images,
                       bool is_imported) {
  if (fields.has(Field::image) || fields.is_misspelt(Field::image)) {
    outer.names_image = true;
    outer.image = fields.has(Field::image) ? images.read(check, fields, is_imported) : std::nullopt;
  } else if (fields.has(Field::size)) {
    check.report("unused-field", fields.member(Field::size).key,
                 "'size' is that of an image, and needs 'image' beside it");
  }
  if (const Node* pivot = fields[Field::pivot]) {
    const KeyValue point = read_vector(check, *pivot, "'pivot'");
    outer.pivot = {point[0], point[1]};
  }
  return outer;
}

Box whole(const ImageUse& image) { return {0, 0, static_cast<double>(image.width), static_cast<double>(image.height)}; }

Frame make_frame(const Defaults& defaults, const Box& rect, const Box& margin) {
  Frame frame;
  if (defaults.image) frame.image = defaults.image->index;
  for (std::size_t index = 0; index < 4; ++index) {
    frame.rect[index] = static_cast<float>(rect[index]) + 0.0F;
    frame.margin[index] = static_cast<float>(margin[index]) + 0.0F;
  }
  frame.pivot = defaults.pivot.value_or(std::array{static_cast<float>((margin[0] + rect[2] + margin[2]) / 2),
                                                   static_cast<float>((margin[1] + rect[3] + margin[3]) / 2)});
  return frame;
}

std::optional<Frame> read_frame(const Checker& check, const Fields& fields, const Defaults& defaults) {
  const Node *rect_node = fields[Field::rect], *margin_node = fields[Field::margin];
  const std::optional<ImageUse>& image = defaults.image;
  std::optional<Box> rect = image ? whole(*image) : Box{}, margin = Box{};
  if (rect_node != nullptr) rect = read_box(check, *rect_node, "'rect'", "[x, y, width, height]", 2);
  if (margin_node != nullptr) margin = read_box(check, *margin_node, "'margin'", "[left, top, right, bottom]", 0);
  if (!rect || !margin) return {};

  const auto [x, y, width, height] = *rect;
  if (!defaults.names_image && (rect_node == nullptr || (width > 0 && height > 0))) {
    check.report("missing-field", fields.object(), "a frame needs an 'image', its own or its sheet's");
  }
  constexpr double rounding = 1e-9;  // Of a sum of two decimals.
  if (rect_node != nullptr && image && image->is_measured &&
      (x < 0 || y < 0 || x + width > image->width + rounding || y + height > image->height + rounding)) {
    check.report("out-of-range", *rect_node,
                 fmt::format("the rectangle [{}, {}, {}, {}] reaches outside its image of {} x {}", x, y, width, height,
                             image->width, image->height));
  }
  return make_frame(defaults, *rect, *margin);
}

bool check_frame_count(const Checker& check, const Node& node, std::uint64_t count) {
  if (count > max_sheet_frames) {
    check.report("limit", node, fmt::format("{} frames are past the limit of {} a sheet", count, max_sheet_frames));
  }
  return count <= max_sheet_frames;
}

std::vector<Frame> read_grid(const Checker& check, const Node& node, const Defaults& defaults) {
  const std::span<const Node> counts = check.tuple(node, 2, "'grid'", "[columns, rows]");
  if (counts.empty()) return {};
  const auto columns =
      static_cast<std::uint32_t>(check.whole_number(counts[0], "the number of columns", 1).value_or(1));
  const auto rows = static_cast<std::uint32_t>(check.whole_number(counts[1], "the number of rows", 1).value_or(1));
  if (!check_frame_count(check, node, std::uint64_t{columns} * rows) || !defaults.image) return {};
  const ImageUse& image = *defaults.image;
  const double width = std::floor(static_cast<double>(image.width) / columns),
               height = std::floor(static_cast<double>(image.height) / rows);
  if (width == 0 || height == 0) {
    check.report("out-of-range", node,
                 fmt::format("a 'grid' of {} x {} is finer than its image of {} x {}", columns, rows, image.width,
                             image.height));
    return {};
  }
  std::vector<Frame> frames;
  for (std::uint32_t row = 0; row < rows; ++row) {
    for (std::uint32_t column = 0; column < columns; ++column) {
      frames.push_back(make_frame(defaults, {column * width, row * height, width, height}, {}));
    }
  }
  return frames;
}

}  // namespace

std::vector<Frame> SheetReader::read(const Checker& check, const Node& spec, bool is_imported) {
  if (!check.expect(Node::Kind::object, spec, "a sheet")) return {};
  const Fields fields(check, spec, sheet_fields, "a sheet");
  const Defaults defaults = read_defaults(check, fields, {}, images_, is_imported);
  std::vector<Frame> frames;

  if (const Node* list = fields[Field::frames]) {
    fields.report_unused(sheet_fields - FieldSet{Field::grid}, [] { return "a sheet with 'frames'"; });
    if (!check.expect(Node::Kind::array, *list, "'frames'") || !check_frame_count(check, *list, list->items().size()))
      return {};
    if (list->items().empty()) check.report("missing-field", *list, "'frames' needs at least one frame");
    for (const Node& item : list->items()) {
      if (!check.expect(Node::Kind::object, item, "a frame")) continue;
      const Fields own(check, item, frame_fields, "a frame");
      if (const auto frame = read_frame(check, own, read_defaults(check, own, defaults, images_, is_imported)))
        frames.push_back(*frame);
    }
    return frames;
  }

  if (!fields.is_misspelt(Field::frames)) fields.require(Field::image, "a sheet without 'frames'");
  const Node* grid = fields[Field::grid];
  if (grid == nullptr && defaults.image) frames.push_back(make_frame(defaults, whole(*defaults.image), {}));
  if (grid == nullptr || grid_frames_ > max_grid_frames) return frames;
  frames = read_grid(check, *grid, defaults);
  grid_frames_ += frames.size();
  if (grid_frames_ > max_grid_frames) {
    check.report("limit", *grid,
                 fmt::format("the build's grids are past the limit of {} frames in all", max_grid_frames));
  }
  return frames;
}

std::string_view read_sheet_name(const Checker& check, const Node& node, std::vector<NameUse>& uses) {
  if (node.is(Node::Kind::null)) return {};
  const auto name = check.name(node, "a sheet's name");
  if (name) uses.push_back({std::string(*name), check.place(node)});
  return name.value_or("");
}

}  // namespace animc
