// Compiling a text, for tests of what it comes to and of what is said about it.
#pragma once

#include <string>
#include <vector>

#include "pipeline/compile.hpp"
#include "report/listing.hpp"
#include "report/render.hpp"
#include "support/catch.hpp"

namespace animc::test {

using Lines = std::vector<std::string>;

inline std::string report_of(const Compilation& result) { return render_text(result.diagnostics, result.sources); }

/// A source that must have no error.
inline Compilation accepted(const std::string& text, const std::string& path = "c.json") {
  Compilation result = compile_text(path, text);
  INFO(report_of(result));
  REQUIRE(result.diagnostics.count(Severity::error) == 0);
  return result;
}

/// Each fault as its code, a space, and the next few characters from its place.
inline Lines faults(const std::string& text, std::size_t shown = 0) {
  const Compilation result = compile_text("c.json", text);
  Lines lines;
  for (const ListedFault& fault : list_faults(result.diagnostics, result.sources, 100).faults) {
    lines.emplace_back(fault.code->id);
    if (shown > 0) lines.back().append(" ").append(fault.source->text, fault.offset, shown);
  }
  return lines;
}

/// The message of a source's only fault.
inline std::string only_message(const std::string& text) {
  const Compilation result = compile_text("c.json", text);
  const Listing listing = list_faults(result.diagnostics, result.sources, 100);
  INFO(report_of(result));
  REQUIRE(listing.faults.size() == 1);
  return listing.faults[0].message;
}

inline Lines clip_names(const std::string& text) {
  Lines names;
  const Compilation result = accepted(text);
  for (const Clip& clip : result.clips.clips) names.push_back(clip.name);
  return names;
}

inline bool contains(const std::string& text, const std::string& part) { return text.find(part) != std::string::npos; }

inline std::string repeated(const std::string& text, std::size_t times) {
  std::string all;
  for (std::size_t i = 0; i < times; ++i) all += text;
  return all;
}

}  // namespace animc::test
