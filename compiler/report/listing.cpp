#include "report/listing.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <utility>

#include "report/utf8.hpp"

namespace animc {
namespace {

struct Position {
  std::size_t line = 1, column = 1;
};
using PlaceKey = std::pair<std::uint32_t, std::uint32_t>;

PlaceKey key_of(Place place) { return {place.file, place.offset}; }

/// Fills in every position in one pass over each file.
void locate(std::map<PlaceKey, Position>& positions, std::span<const Source> sources) {
  PlaceKey at;
  Position position;
  for (auto& [place, found] : positions) {
    if (place.first != at.first) std::tie(at, position) = std::pair(PlaceKey(place.first, 0), Position());
    const std::string& text = sources[place.first].text;
    for (; at.second < place.second && at.second < text.size(); ++at.second) {
      const char byte = text[at.second];
      if (byte == '\n' || (byte == '\r' && text[at.second + 1] != '\n')) {
        position = {position.line + 1, 1};
      } else if (!utf8::is_continuation(byte)) {
        ++position.column;
      }
    }
    found = position;
  }
}

std::vector<const Diagnostic*> choose(const Diagnostics& diagnostics, std::size_t files, std::size_t per_file) {
  std::vector<const Diagnostic*> all, chosen;
  for (const Diagnostic& fault : diagnostics.kept()) all.push_back(&fault);
  const auto by_place = [](const Diagnostic* a, const Diagnostic* b) { return key_of(a->place) < key_of(b->place); };
  std::stable_sort(all.begin(), all.end(), by_place);
  std::vector<std::size_t> counts(files);
  for (const Severity severity : {Severity::error, Severity::warning, Severity::note}) {
    for (const Diagnostic* fault : all) {
      if (fault->code->severity == severity && counts[fault->place.file]++ < per_file) chosen.push_back(fault);
    }
  }
  std::stable_sort(chosen.begin(), chosen.end(), by_place);
  return chosen;
}

}  // namespace

Listing list_faults(const Diagnostics& diagnostics, std::span<const Source> sources, std::size_t per_file) {
  const std::vector<const Diagnostic*> chosen = choose(diagnostics, sources.size(), per_file);
  std::map<PlaceKey, Position> positions;
  for (const Diagnostic* fault : chosen) {
    positions[key_of(fault->place)];
    if (fault->other) positions[key_of(*fault->other)];
  }
  locate(positions, sources);

  Listing listing{
      {}, diagnostics.count(Severity::error), diagnostics.count(Severity::warning), diagnostics.count(Severity::note)};
  for (const Diagnostic* fault : chosen) {
    std::string message = fault->message;
    if (const auto& other = fault->other) {
      const auto [line, column] = positions[key_of(*other)];
      message += fmt::format(" {}:{}:{}", utf8::printable(sources[other->file].path), line, column);
    }
    const auto [line, column] = positions[key_of(fault->place)];
    const Source& source = sources[fault->place.file];
    listing.faults.push_back({fault->code, &source, std::min<std::size_t>(fault->place.offset, source.text.size()),
                              line, column, std::move(message)});
  }
  return listing;
}

}  // namespace animc
