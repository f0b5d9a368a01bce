// A build -> one HTML page that plays it with the runtime.
#pragma once

#include <string>
#include <string_view>

#include "pipeline/compile.hpp"

namespace animc::preview {

/// Throws a UsageError that says what is missing, if this program was built without the WebAssembly module.
void require_runtime_module();

/// The build has no error. The files of its images are read, and one that cannot be is left out. Throws a UsageError.
std::string render_page(const Compilation& compilation);

// embed.cmake defines these two.

/// The files in page/ as one, without a build.
std::string_view empty_page();
/// anim.wasm, or nothing.
std::string_view runtime_module();

}  // namespace animc::preview
