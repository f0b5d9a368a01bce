#include "clip/window.hpp"

#include <fmt/format.h>

#include <map>

#include "clip/json.hpp"
#include "read/scanner.hpp"

namespace animc {
namespace {

std::string span_of(const Window& window) {
  return fmt::format("{}..{} ms", number_to_string(window.from), number_to_string(window.to));
}

/// Empty if it is faulty, or lies wholly outside the clip.
std::optional<Window> read_window(const Checker& check, const Node& node, const Timeline& timeline) {
  if (!check.expect(Node::Kind::object, node, "a window")) return {};
  const Fields fields(check, node, window_fields, "a window");
  Window window;
  window.place = check.place(node);
  if (const Node* name = fields.require(Field::name, "a window"))
    window.name = check.name(*name, "a window's 'name'").value_or("");
  window.from = timeline.read_moment(check, fields.require(Field::from, "a window"), "its start");
  window.to = timeline.read_moment(check, fields.require(Field::to, "a window"), "its end");
  if (const Node* data = fields[Field::data]) window.data = read_event_data(check, *data);
  if (window.from >= window.to) {
    check.report_out_of_range(fields.member(Field::to).value, "'to'",
                              fmt::format("after 'from' ({})", number_to_string(window.from)), window.to);
  }
  window.from = timeline.clamp(window.from);
  window.to = timeline.clamp(window.to);
  if (window.name.empty() || !(window.from < window.to)) return {};
  return window;
}

void report_overlaps(const Checker& check, const std::vector<Window>& windows) {
  std::map<std::pair<std::string_view, double>, const Window*> by_start;
  for (const Window& window : windows) {
    // Those in the map do not overlap, so only the last one that starts before this one's end can reach into it.
    const auto after = by_start.lower_bound({window.name, window.to});
    const Window* rival = after != by_start.begin() ? std::prev(after)->second : nullptr;
    if (rival != nullptr && rival->name == window.name && rival->to > window.from) {
      check.report("window-overlap", window.place,
                   fmt::format("window {} over {} overlaps the one over {} at", quote(window.name), span_of(window),
                               span_of(*rival)),
                   rival->place);
    } else {
      by_start[{window.name, window.from}] = &window;
    }
  }
}

}  // namespace

void read_markers(const Checker& check, const Node& node, const Timeline& timeline, Markers& markers) {
  for (const auto& [name, value] : check.map(node, "'markers'")) {
    const double time = timeline.read_time(check.about("marker", name.text()), &value, "its time");
    markers[std::string(name.text())] = std::isnan(time) ? 0 : timeline.clamp(time);
  }
}

void read_windows(const Checker& check, const Node& node, const Timeline& timeline, std::vector<Window>& windows) {
  for (const Node& item : check.list(&node, "'windows'")) {
    if (auto window = read_window(check.about("window", item), item, timeline)) windows.push_back(std::move(*window));
  }
  report_overlaps(check, windows);
  timeline.arrange(windows, &Window::from);
}

}  // namespace animc
