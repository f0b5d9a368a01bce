// The reports that programs read.
#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "report/ascii.hpp"
#include "report/listing.hpp"
#include "report/render.hpp"

namespace animc {
namespace {

using Json = nlohmann::ordered_json;

constexpr std::size_t listed_per_file = Diagnostics::kept_per_file;

std::string text_of(const Json& json) { return json.dump(2, ' ', false, Json::error_handler_t::replace) + "\n"; }

std::string left_out_note(const Listing& listing) { return count_of(listing.left_out(), "more fault") + " not shown"; }

template <class Predicate>
std::string percent_encoded(std::string_view text, const Predicate& needs_encoding) {
  std::string encoded;
  for (const char c : text) {
    encoded += needs_encoding(c) ? fmt::format("%{:02X}", static_cast<unsigned char>(c)) : std::string(1, c);
  }
  return encoded;
}

std::string uri_of(std::string_view path) {
  const bool has_drive = path.size() > 2 && ascii::is_letter(path[0]) && path.substr(1, 2) == ":/";
  const std::string start = has_drive               ? "file:///" + std::string(path.substr(0, 2))
                            : path.starts_with('/') ? "file://"
                                                    : "";
  return start + percent_encoded(path.substr(has_drive ? 2 : 0), [](char c) {
           return !ascii::is_letter(c) && !ascii::is_digit(c) &&
                  std::string_view("-._~/").find(c) == std::string_view::npos;
         });
}

/// In a SARIF message, `[text](target)` is a link and `{0}` a placeholder.
std::string sarif_plain_text(std::string_view message) {
  std::string plain;
  for (const char c : message) {
    if (c == '[' || c == ']' || c == '\\') plain += '\\';
    if (c == '{' || c == '}') plain += c;
    plain += c;
  }
  return plain;
}

std::string_view consequence_of(Severity severity) {
  if (severity == Severity::note) return "It never fails the build.";
  return severity == Severity::error ? "It fails the build." : "It fails the build only under --strict.";
}

std::string github_encoded(std::string_view text, std::string_view special) {
  return percent_encoded(text, [special](char c) { return special.find(c) != std::string_view::npos; });
}

}  // namespace

std::string render_json(const Diagnostics& diagnostics, std::span<const Source> sources) {
  const Listing listing = list_faults(diagnostics, sources, listed_per_file);
  Json faults = Json::array();
  for (const ListedFault& fault : listing.faults) {
    faults.push_back({{"file", fault.source->path},
                      {"line", fault.line},
                      {"column", fault.column},
                      {"severity", name_of(fault.code->severity)},
                      {"code", fault.code->id},
                      {"message", fault.message}});
  }
  Json report;
  report["diagnostics"] = std::move(faults);
  if (listing.left_out() > 0) report["omitted"] = listing.left_out();
  return text_of(report);
}

std::string render_sarif(const Diagnostics& diagnostics, std::span<const Source> sources, std::string_view version) {
  const Listing listing = list_faults(diagnostics, sources, listed_per_file);
  Json driver = {{"name", "animc"}, {"version", version}};
  for (const CodeInfo& code : code_table) {
    Json& rule = driver["rules"].emplace_back();
    rule["id"] = code.id;
    rule["shortDescription"]["text"] = code.summary;
    rule["fullDescription"]["text"] = code.summary;
    rule["help"]["text"] = fmt::format("{} {} See '{}' in animc's docs/diagnostics.md.", code.summary,
                                       consequence_of(code.severity), code.id);
    rule["defaultConfiguration"]["level"] = name_of(code.severity);
  }

  Json report = {{"$schema", "https://json.schemastore.org/sarif-2.1.0.json"}, {"version", "2.1.0"}};
  Json& run = report["runs"][0];
  run["tool"]["driver"] = std::move(driver);
  run["columnKind"] = "unicodeCodePoints";
  if (listing.left_out() > 0) {
    run["invocations"][0]["executionSuccessful"] = true;
    run["invocations"][0]["toolExecutionNotifications"][0]["message"]["text"] = left_out_note(listing);
  }
  Json& results = run["results"] = Json::array();
  for (const ListedFault& fault : listing.faults) {
    Json& result = results.emplace_back();
    result["ruleId"] = fault.code->id;
    result["level"] = name_of(fault.code->severity);
    result["message"]["text"] = sarif_plain_text(fault.message);
    Json& location = result["locations"][0]["physicalLocation"];
    location["artifactLocation"]["uri"] = uri_of(fault.source->path);
    location["region"] = {{"startLine", fault.line}, {"startColumn", fault.column}};
  }
  return text_of(report);
}

std::string render_github(const Diagnostics& diagnostics, std::span<const Source> sources) {
  const Listing listing = list_faults(diagnostics, sources, listed_per_file);
  std::string report;
  for (const ListedFault& fault : listing.faults) {
    report += fmt::format("::{} file={},line={},col={},title={}::{}\n", name_of(fault.code->severity),
                          github_encoded(fault.source->path, "%\r\n:,"), fault.line, fault.column, fault.code->id,
                          github_encoded(fault.message, "%\r\n"));
  }
  if (listing.left_out() > 0) report += fmt::format("::notice::{}\n", left_out_note(listing));
  return report;
}

}  // namespace animc
