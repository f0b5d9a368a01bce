#include "read/aseprite/frame_names.hpp"

#include <algorithm>
#include <charconv>
#include <map>
#include <set>

#include "report/ascii.hpp"

namespace animc::aseprite {
namespace {

constexpr std::size_t npos = std::string_view::npos;

/// Takes an extension off the name, and gives it in lower case.
std::string take_extension(std::string_view& name) {
  const std::size_t dot = name.rfind('.');
  if (dot == npos || !std::all_of(name.begin() + dot + 1, name.end(), ascii::is_letter)) return "";
  std::string extension = ascii::lower(name.substr(dot));
  name = name.substr(0, dot);
  return extension;
}

/// With `needs_space`, digits that follow no space are a part of a file's title.
FrameName parse(std::string_view text, bool needs_space) {
  FrameName name;
  const std::string extension = take_extension(text);
  name.is_file_name = extension == ".aseprite" || extension == ".ase";
  const std::size_t digits = text.find_last_not_of("0123456789") + 1;
  const bool is_spaced = digits > 1 && text[digits - 1] == ' ';
  std::size_t number = 0;
  if ((is_spaced || !needs_space) &&
      std::from_chars(text.data() + digits, text.data() + text.size(), number).ec == std::errc()) {
    name.number = number;
    name.is_spaced = is_spaced;
    text = text.substr(0, digits > 0 && is_separator(text[digits - 1]) ? digits - 1 : digits);
  }
  name.label = text;
  return name;
}

struct LayeredName {
  std::string_view layer;
  std::string rest;
};

/// The layer is in the last pair of brackets, which may hold further pairs.
LayeredName split_off_layer(std::string_view name) {
  const std::size_t close = name.rfind(')');
  int depth = 0;
  for (std::size_t at = close + 1; at-- > 0;) {
    if (name[at] == ')') ++depth;
    if (name[at] != '(' || --depth > 0) continue;
    const std::string_view before = name.substr(0, at > 0 && name[at - 1] == ' ' ? at - 1 : at);
    return {name.substr(at + 1, close - at - 1), std::string(before).append(name.substr(close + 1))};
  }
  return {"", std::string(name)};
}

bool recurs_in_another_layer(std::span<const LayeredName> names) {
  std::map<std::string_view, std::string_view> first_layers;
  return std::any_of(names.begin(), names.end(), [&](const LayeredName& name) {
    return !name.layer.empty() && first_layers.emplace(name.rest, name.layer).first->second != name.layer;
  });
}

/// The length of the first layer. The next may have the same name, and then shows by the first frame's return.
std::size_t frames_a_layer(std::span<const LayeredName> names) {
  const auto next = std::find_if(names.begin() + 1, names.end(), [&](const LayeredName& name) {
    const bool is_renumbered = name.rest == names[0].rest && name.rest != names[1].rest;
    return name.layer != names[0].layer || is_renumbered;
  });
  return static_cast<std::size_t>(next - names.begin());
}

}  // namespace

bool is_separator(char c) { return c > 0 && c < 127 && !ascii::is_letter(c) && !ascii::is_digit(c); }

std::vector<FrameName> parse_frame_names(std::span<const std::string> names, bool tags_fit_one_frame) {
  // The default template gives a sprite of one frame no number, so `rock2.aseprite` may be such a sprite.
  const bool is_default = std::any_of(names.begin(), names.end(), [&](const std::string& text) {
    const FrameName name = parse(text, true);
    return name.is_file_name && (name.is_spaced || tags_fit_one_frame);
  });
  std::vector<FrameName> parsed;
  parsed.reserve(names.size());
  for (const std::string& name : names) parsed.push_back(parse(name, is_default));
  if (std::none_of(parsed.begin(), parsed.end(), [](const FrameName& name) { return name.number == 0U; })) {
    for (FrameName& name : parsed) {
      if (name.number) --*name.number;
    }
  }
  return parsed;
}

bool is_sorted_as_text(std::span<const std::string> names) {
  if (!std::is_sorted(names.begin(), names.end())) return false;
  const std::vector<FrameName> parsed = parse_frame_names(names, false);
  // A sprite's tenth frame cannot be sorted out of place unless it has ten.
  return parsed.size() >= 10 &&
         std::adjacent_find(parsed.begin(), parsed.end(), [](const FrameName& one, const FrameName& next) {
           return one.label == next.label && next.number > 0U && next.number < one.number;
         }) != parsed.end();
}

std::optional<SplitLayers> find_split_layers(std::span<const std::string> names,
                                             std::span<const std::string_view> known_layers) {
  const std::set<std::string_view> known(known_layers.begin(), known_layers.end());
  std::vector<LayeredName> split;
  split.reserve(names.size());
  for (const std::string& name : names) {
    LayeredName& last = split.emplace_back(split_off_layer(name));
    if (!known.empty() && !known.contains(last.layer)) last = {"", name};
  }
  if (!recurs_in_another_layer(split)) return {};

  const std::size_t length = frames_a_layer(split);
  if (split.size() % length != 0) return SplitLayers();
  SplitLayers found;
  for (std::size_t i = 0; i < split.size(); ++i) {
    if (i < length) found.frame_names.push_back(split[i].rest);
    if (i % length == 0) found.layers.emplace_back(split[i].layer);
    if (split[i].rest != found.frame_names[i % length] || split[i].layer != found.layers.back()) return SplitLayers();
  }
  return found;
}

}  // namespace animc::aseprite
