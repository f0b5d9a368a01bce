#include "pipeline/files_on_disk.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "pipeline/files.hpp"
#include "pipeline/os.hpp"
#include "read/image_header.hpp"
#include "report/source.hpp"
#include "report/utf8.hpp"

namespace animc {
namespace {

namespace fs = std::filesystem;

/// A path as a source writes it, where people on Windows part folders with backslashes.
fs::path written_path(std::string_view text) {
  std::string path(text);
  std::replace(path.begin(), path.end(), '\\', '/');
  return os::to_path(path).lexically_normal();
}

}  // namespace

ImageRef FilesOnDisk::image_beside(std::uint32_t file, std::string_view relative_path) const {
  const Input& source = input_of(file);
  const fs::path path = os::to_path(source.path), written = written_path(relative_path);
  fs::path name = written;
  if (!source.searched_folder.empty()) {
    const fs::path below =
        path.lexically_normal().lexically_relative(os::to_path(source.searched_folder).lexically_normal());
    name = (below.parent_path() / written).lexically_normal();
  }
  const std::string text = os::to_utf8(name);
  return {utf8::find_invalid(text) == std::string::npos ? text : utf8::printable(text),
          os::to_utf8(path.parent_path() / written)};
}

void FilesOnDisk::name_image(std::uint32_t file, ImageRef image) {
  image_paths_.try_emplace({file, std::move(image.name)}, std::move(image.path));
}

ImageRef FilesOnDisk::named_image(std::uint32_t file, std::string_view name) const {
  const auto known = image_paths_.find({file, std::string(name)});
  return known != image_paths_.end() ? ImageRef{os::to_utf8(written_path(name)), known->second}
                                     : image_beside(file, name);
}

const std::string& FilesOnDisk::identity(std::string_view path) {
  auto known = identities_.find(path);
  if (known == identities_.end()) known = identities_.emplace(path, real_path_of(path)).first;
  return known->second;
}

const ImageSize& FilesOnDisk::image_size(std::string_view path) {
  const auto [entry, is_new] = sizes_.try_emplace(identity(path));
  std::string bytes;
  if (is_new) entry->second = load_image(path, bytes);
  return entry->second;
}

ImageSize FilesOnDisk::load_image(std::string_view path, std::string& bytes) {
  depend_on(path);
  std::error_code ignored;
  const fs::file_status status = fs::status(os::to_path(path), ignored);
  if (status.type() == fs::file_type::not_found) return {0, 0, "does not exist"};
  if (fs::exists(status) && !fs::is_regular_file(status)) return {0, 0, "is not a file"};
  try {
    auto content = load_({.path = std::string(path), .is_referenced = true});
    if (!content) return {0, 0, fmt::format("is past the limit of {} MiB a file", max_source_bytes >> 20)};
    bytes = std::move(*content);
  } catch (const UsageError& error) {
    return {0, 0, fmt::format("is unreadable ({})", error.what())};
  }
  return measure_image(bytes);
}

}  // namespace animc
