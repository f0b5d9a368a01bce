// Text -> model -> blob, for data files and scripts, and the same bytes as an image.
// Seeds: clips/, seeds/ and tests/compiler/report/golden/.
#include <cstdint>
#include <cstdlib>
#include <string>

#include "anim/bank.hpp"
#include "clip/dump.hpp"
#include "pipeline/compile.hpp"
#include "read/image_header.hpp"
#include "report/render.hpp"

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name for it.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace animc;
  measure_image({reinterpret_cast<const char*>(data), size});
  const Compilation first = compile_text("fuzz.js", std::string(data, data + size));
  render_text(first.diagnostics, first.sources);
  render_json(first.diagnostics, first.sources);
  if (first.diagnostics.count(Severity::error) > 0) return 0;

  if (!anim::Bank::view(first.blob)) std::abort();
  if (compile_text("dump.json", dump(first.clips)).blob != first.blob) std::abort();
  return 0;
}
