#include "clip/image_table.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <tuple>

#include "clip/known_names.hpp"

namespace animc {
namespace {

std::optional<ImageSize> read_size(const Checker& check, const Node& node) {
  const std::span<const Node> sides = check.tuple(node, 2, "'size'", "[width, height]");
  if (sides.empty()) return {};
  const auto width = check.whole_number(sides[0], "an image's width", 1);
  const auto height = check.whole_number(sides[1], "an image's height", 1);
  if (!width || !height) return {};
  return ImageSize{static_cast<std::uint32_t>(*width), static_cast<std::uint32_t>(*height), {}};
}

}  // namespace

std::optional<ImageUse> ImageTable::read(const Checker& check, const Fields& fields, bool is_imported) {
  const Node& node = fields.member(Field::image).value;
  const auto written = check.name(node, "'image'");
  if (!written) return {};
  const ImageRef file =
      is_imported ? files_.named_image(check.file(), *written) : files_.image_beside(check.file(), *written);
  const Node* stated = fields[Field::size];
  if (stated == nullptr && fields.is_misspelt(Field::size)) return {};
  const auto size = stated != nullptr ? read_size(check, *stated) : files_.image_size(file.path);
  if (!size) return {};
  if (!size->fault.empty()) {
    check.report("bad-image", node, fmt::format("the image {} {}", quote(*written), size->fault));
    return {};
  }

  const auto [known, is_new] =
      indices_.try_emplace({file.name, files_.identity(file.path)}, static_cast<std::uint32_t>(entries_.size()));
  if (is_new) entries_.emplace_back();
  auto& [image, is_written] = entries_[known->second];
  const auto given = std::tuple(size->width, size->height), held = std::tuple(image.width, image.height);
  if (is_written && !is_imported && given != held) {
    check.report("bad-image", check.place(node),
                 fmt::format("the image {} is {} x {} here, but {} x {} at", quote(*written), size->width, size->height,
                             image.width, image.height),
                 image.place);
  } else if (!is_written && (!is_imported || given > held)) {
    // An export may be older than its image. Whatever the sources' order, a written size wins, or else the largest.
    image = {file.name, size->width, size->height, file.path, {}, check.place(node)};
    is_written = !is_imported;
  }
  return ImageUse{known->second, size->width, size->height, stated == nullptr && !is_imported};
}

void ImageTable::finish(ClipSet& set, Diagnostics& diagnostics) {
  std::vector<bool> is_shown(entries_.size());
  std::vector<std::uint32_t> shown;  // In order of the sheets' names, which the sources' order does not change.
  for (const Sheet& sheet : set.sheets) {
    for (const Frame& frame : sheet.frames) {
      if (!frame.image || is_shown[*frame.image]) continue;
      is_shown[*frame.image] = true;
      shown.push_back(*frame.image);
    }
  }
  // The written ones take their names first, in the order written.
  const auto imported = std::stable_partition(shown.begin(), shown.end(),
                                              [&](std::uint32_t index) { return entries_[index].is_written; });
  std::sort(shown.begin(), imported);

  std::map<std::string, std::uint32_t> by_name;
  std::vector<std::uint32_t> refused;
  for (const std::uint32_t index : shown) {
    if (!by_name.emplace(entries_[index].image.name, index).second) refused.push_back(index);
  }
  std::map<std::string, int> last_numbers;
  for (const std::uint32_t index : refused) {
    Image& image = entries_[index].image;
    const Image& first = entries_[by_name[image.name]].image;
    const std::string clash = fmt::format("the files {} and {} both get the image name {}", quote(image.path),
                                          quote(first.path), quote(image.name));
    image.name = numbered_name(image.name, last_numbers,
                               [&](const std::string& name) { return by_name.emplace(name, index).second; });
    if (entries_[index].is_written) {
      diagnostics.report("duplicate-name", image.place,
                         clash + "; compile a folder that holds both; the other is used at", first.place);
    } else {
      diagnostics.report(
          "renamed", image.place,
          fmt::format("{}, so the first is called {}; compile a folder that holds both", clash, quote(image.name)));
    }
  }

  std::vector<std::uint32_t> new_indices(entries_.size());
  for (const auto& [name, index] : by_name) {
    new_indices[index] = static_cast<std::uint32_t>(set.images.size());
    set.images.push_back(std::move(entries_[index].image));
  }
  for (Sheet& sheet : set.sheets) {
    for (Frame& frame : sheet.frames) {
      if (frame.image) frame.image = new_indices[*frame.image];
    }
  }
}

void embed_images(std::vector<Image>& images, ReferencedFiles& files, Diagnostics& diagnostics) {
  constexpr std::size_t max_bytes = std::size_t{2} << 30;
  std::size_t bytes = 0;
  for (Image& image : images) {
    ImageSize size = files.load_image(image.path, image.bytes);
    if (size.fault.empty() && (size.width != image.width || size.height != image.height)) {
      size.fault =
          fmt::format("is {} x {}, but its sheet says {} x {}", size.width, size.height, image.width, image.height);
    }
    if (!size.fault.empty()) {
      diagnostics.report("bad-image", image.place,
                         fmt::format("the image {} cannot be embedded: it {}", quote(image.path), size.fault));
    }
    bytes += image.bytes.size();
    if (bytes > max_bytes) return;  // Baking reports that the blob is too large.
  }
}

}  // namespace animc
