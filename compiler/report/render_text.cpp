#include <fmt/format.h>

#include <algorithm>

#include "report/listing.hpp"
#include "report/render.hpp"
#include "report/utf8.hpp"

namespace animc {
namespace {

constexpr std::size_t shown_per_file = 100;
constexpr std::size_t context = 70;  // Characters of a line on each side of the caret.

std::string shown(std::string_view text) {
  std::string spaced(text);
  std::replace(spaced.begin(), spaced.end(), '\t', ' ');
  return utf8::printable(spaced);
}

/// In terminal cells, which fmt counts in order to pad.
std::size_t display_width(const std::string& text) {
  const std::size_t field = 2 * text.size() + 1;
  return field - (fmt::formatted_size("{:<{}}", text, field) - text.size());
}

struct Excerpt {
  std::string before, after;  ///< The caret is between them.
};

Excerpt excerpt(const ListedFault& fault) {
  const std::string_view text = fault.source->text;
  const std::size_t start = utf8::retreat(text, fault.offset, std::min(fault.column - 1, context));
  const bool is_cut_before = fault.column - 1 > context;
  const std::size_t end = utf8::advance(text, fault.offset, 2 * context - std::min(fault.column - 1, context));
  const std::size_t length = text.substr(fault.offset, end + 1 - fault.offset).find_first_of("\r\n");
  const bool is_cut_after = length == std::string_view::npos && end < text.size();
  return {(is_cut_before ? "..." : "") + shown(text.substr(start, fault.offset - start)),
          shown(text.substr(fault.offset, std::min(length, end - fault.offset))) + (is_cut_after ? "..." : "")};
}

}  // namespace

std::string count_of(std::size_t count, std::string_view noun) {
  return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

std::string render_text(const Diagnostics& diagnostics, std::span<const Source> sources, bool color) {
  const auto paint = [color](std::string_view style, std::string_view text) {
    return color ? fmt::format("\x1b[{}m{}\x1b[0m", style, text) : std::string(text);
  };
  const Listing listing = list_faults(diagnostics, sources, shown_per_file);
  std::string report;
  for (const ListedFault& fault : listing.faults) {
    const std::string place = fmt::format("{}:{}:{}:", utf8::printable(fault.source->path), fault.line, fault.column);
    const std::string_view style = fault.code->severity == Severity::error ? "1;31" : "1;35";
    report += fmt::format("{} {} {} [{}]\n", paint("1", place),
                          paint(style, fmt::format("{}:", name_of(fault.code->severity))),
                          utf8::printable(fault.message), fault.code->id);
    if (fault.source->text.empty()) continue;
    const Excerpt line = excerpt(fault);
    const std::string number = fmt::format("{:5}", fault.line);
    report += fmt::format("{} | {}{}\n{} | {}{}\n", number, line.before, line.after, std::string(number.size(), ' '),
                          std::string(display_width(line.before), ' '), paint("1;32", "^"));
  }
  if (listing.errors + listing.warnings > 1) {
    report += fmt::format("{}, {}", count_of(listing.errors, "error"), count_of(listing.warnings, "warning"));
    report += listing.left_out() > 0 ? fmt::format(" ({} not shown)\n", listing.left_out()) : "\n";
  }
  return report;
}

}  // namespace animc
