// Compiles any bytes as Godot scenes and resources that may refer to each other. Seed it from
// tests/compiler/import/fixtures.
#include <algorithm>
#include <anim/anim.hpp>
#include <cstddef>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <string>
#include <string_view>

#include "compiler/import/bundle.hpp"

namespace {

/// The faults that a scene itself can have. Any other means that the importer wrote a bad clip, sheet or rig.
bool is_fault_of_the_scene(const animc::Diagnostic& fault) {
  constexpr std::string_view shared[] = {"encoding", "limit",        "no-clips", "duplicate-clip",
                                         "bad-name", "out-of-range", "renamed"};
  if (fault.message.starts_with("sheet '") || fault.message.starts_with("rig '")) return false;
  return fault.code->id.starts_with("godot-") || std::ranges::count(shared, fault.code->id) > 0;
}

[[noreturn]] void fail(const std::string& message) {
  std::fprintf(stderr, "%s\n", message.c_str());
  std::abort();
}

}  // namespace

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size) {
  const animc::Compilation result = import_test::compile_bundle(std::string(bytes, bytes + size));
  for (const animc::Diagnostic& fault : result.diagnostics.kept()) {
    if (!is_fault_of_the_scene(fault)) fail(fault.message);
  }
  if (!result.blob.empty() && !anim::Bank::view(result.blob)) fail("the runtime refuses the blob");
  return 0;
}
