// The page's data lies in script elements that are never run. page/build.js reads them.
#include "preview/page.hpp"

#include <fmt/format.h>

#include <filesystem>

#include "pipeline/files.hpp"
#include "pipeline/os.hpp"
#include "preview/outline.hpp"
#include "read/image_header.hpp"

namespace animc::preview {
namespace {

/// Browsers hold no longer string than 512 MiB.
constexpr std::size_t max_page_bytes = std::size_t{500} << 20;

class Page {
 public:
  explicit Page(std::string_view start) : text_(start) {}

  template <class Write>
  void add_element(std::string_view name, Write write) {
    text_ += fmt::format(R"(<script id="{}-data" type="text/plain">)", name);
    write();
    text_ += "</script>\n";
  }

  /// In JSON a '<' can only be in a string. Without any, nothing can end the script element or open a comment.
  void add_json_line(std::string_view json) {
    make_sure_of(json.size());
    for (const char letter : json) letter == '<' ? text_ += "\\u003c" : text_ += letter;
    text_ += '\n';
  }

  /// Without padding, which `atob` does not need.
  void add_base64_line(std::span<const std::byte> bytes) {
    constexpr std::string_view digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    make_sure_of(bytes.size() / 3 * 4);
    unsigned bits = 0, count = 0;
    for (const std::byte byte : bytes) {
      bits = bits << 8 | std::to_integer<unsigned>(byte);
      for (count += 8; count >= 6; count -= 6) text_ += digits[bits >> (count - 6) & 63];
    }
    if (count > 0) text_ += digits[bits << (6 - count) & 63];
    text_ += '\n';
  }
  void add_base64_line(std::string_view bytes) { add_base64_line(std::as_bytes(std::span(bytes))); }

  std::string finish(std::string_view end) { return std::move(text_ += end); }

 private:
  void make_sure_of(std::size_t more_bytes) const {
    if (text_.size() + more_bytes <= max_page_bytes) return;
    throw UsageError(
        fmt::format("the page is past the limit of {} MiB; preview fewer sources at a time", max_page_bytes >> 20));
  }

  std::string text_;
};

/// Empty unless the file is a picture. A source can name any file, and the page must not carry off what is none.
std::string picture_at(const std::string& path) {
  std::error_code ignored;
  if (!std::filesystem::is_regular_file(os::to_path(path), ignored)) return {};
  try {
    std::string bytes = read_file(path, max_source_bytes).value_or("");
    if (measure_image(bytes).fault.empty()) return bytes;
  } catch (const UsageError&) {
    // The page names the images that it lacks.
  }
  return {};
}

}  // namespace

void require_runtime_module() {
  if (!runtime_module().empty()) return;
  throw UsageError(
      "this animc was built without anim.wasm, the runtime that a preview plays on. Build it with './animc.sh build', "
      "or install Clang, lld and the WASI libraries and set ANIMC_WASM, or name a ready module in ANIMC_WASM_MODULE");
}

std::string render_page(const Compilation& compilation) {
  constexpr std::string_view data_mark = "<!-- data -->\n";
  const std::size_t split = empty_page().find(data_mark);
  Page page(empty_page().substr(0, split));
  page.add_element("runtime", [&] { page.add_base64_line(runtime_module()); });
  page.add_element("blob", [&] { page.add_base64_line(compilation.blob); });
  page.add_element("outline", [&] { page.add_json_line(outline_json(compilation)); });
  page.add_element("tracks", [&] {
    for (const Clip& clip : compilation.clips.clips) page.add_json_line(tracks_json(clip));
  });
  page.add_element("images", [&] {
    for (const Image& image : compilation.clips.images) page.add_base64_line(picture_at(image.path));
  });
  return page.finish(empty_page().substr(split + data_mark.size()));
}

}  // namespace animc::preview
