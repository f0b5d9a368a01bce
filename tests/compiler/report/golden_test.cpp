// Each code has an input in golden/, a file or a folder named after it, and its report in <code>.txt.
#include <filesystem>

#include "pipeline/files.hpp"
#include "pipeline/os.hpp"
#include "support/sources.hpp"

using namespace animc;
using namespace animc::test;
namespace fs = std::filesystem;

namespace {

std::string text_of(const std::string& path) { return read_file(path, max_source_bytes).value(); }

/// A code with no input gets a file that does not exist.
std::string input_for(const std::string& code) {
  for (const fs::directory_entry& entry : fs::directory_iterator(".")) {
    if (entry.path().stem() == code && entry.path().extension() != ".txt") return os::to_utf8(entry.path().filename());
  }
  return code + ".json";
}

}  // namespace

TEST_CASE("every code has its golden report") {
  fs::current_path(os::to_path(ANIMC_SOURCE_DIR "/tests/compiler/report/golden"));
  for (const CodeInfo& info : code_table) {
    const std::string code(info.id);
    INFO(code);
    const std::string report = report_of(compile(find_inputs(Lines{input_for(code)}).files));
    CHECK(contains(report, " [" + code + "]\n"));
    CHECK(report == text_of(code + ".txt"));
  }
}

TEST_CASE("the docs list the table of codes") {
  std::string rows = "|---|---|---|\n";
  for (const CodeInfo& info : code_table) {
    rows.append("| `")
        .append(info.id)
        .append("` | ")
        .append(name_of(info.severity))
        .append(" | ")
        .append(info.summary)
        .append(" |\n");
  }
  const std::string page = text_of(ANIMC_SOURCE_DIR "/docs/diagnostics.md");
  CHECK(page.substr(page.rfind("|---|---|---|")) == rows);
}
