#include "bake/spans.hpp"

#include <algorithm>
#include <tuple>

namespace animc {
namespace {

/// Appends the windows' edges as a pass in one direction meets them. Gives the most windows that are open at once.
std::uint32_t add_edges(std::span<const schema::Window> windows, bool is_forward, std::vector<std::uint32_t>& edges) {
  std::vector<std::tuple<std::int64_t, bool, std::uint32_t>> moments;  // The time, whether it enters, and the window.
  for (std::uint32_t index = 0; index < windows.size(); ++index) {
    const schema::Window& window = windows[index];
    moments.emplace_back(is_forward ? window.from() : -window.to(), true, index);
    moments.emplace_back(is_forward ? window.to() : -window.from(), false, index);
  }
  std::sort(moments.begin(), moments.end());
  std::uint32_t open = 0, most_open = 0;
  for (const auto& [time, enters, index] : moments) {
    edges.push_back(2 * index + (enters ? 1 : 0));
    most_open = std::max(most_open, enters ? ++open : --open);
  }
  return most_open;
}

}  // namespace

SpanRange add_spans(const Clip& clip, const Symbols& symbols, EventData& data, SpanTables& tables) {
  const std::uint32_t first_window = count_of(tables.windows), first_marker = count_of(tables.markers);
  for (const Window& window : clip.windows) {
    const std::int64_t from = to_ticks(window.from), to = to_ticks(window.to);
    if (from < to)
      tables.windows.emplace_back(from, to, symbols[window.name], window.data ? data.add(*window.data) : 0);
  }
  for (const auto& [name, time] : clip.markers) tables.markers.emplace_back(to_ticks(time), symbols[name], 0);

  const auto windows = std::span(tables.windows).subspan(first_window);
  const std::uint32_t open_windows = add_edges(windows, true, tables.edges);
  add_edges(windows, false, tables.edges);
  return {first_window, count_of(tables.windows) - first_window, open_windows, first_marker,
          count_of(tables.markers) - first_marker};
}

}  // namespace animc
