// Compiles any bytes as a Godot scene. Seed it from tests/compiler/import/fixtures.
#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <string>
#include <string_view>

#include "pipeline/compile.hpp"

namespace {

/// The faults that a scene itself can have. Any other means that the importer wrote a bad clip.
bool is_fault_of_the_scene(std::string_view code) {
  constexpr std::string_view shared[] = {"encoding", "limit", "no-clips", "duplicate-clip", "bad-name", "out-of-range"};
  return code.starts_with("godot-") || std::ranges::count(shared, code) > 0;
}

}  // namespace

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size) {
  const animc::Compilation result = animc::compile_text("scene.tscn", std::string(bytes, bytes + size));
  for (const animc::Diagnostic& fault : result.diagnostics.kept()) {
    if (is_fault_of_the_scene(fault.code->id)) continue;
    std::fprintf(stderr, "%s\n", fault.message.c_str());
    std::abort();
  }
  return 0;
}
