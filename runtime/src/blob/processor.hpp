#pragma once

namespace anim::detail {

/// Whether the runtime was built with AVX2 code, and the processor can run it.
bool has_wide_vectors();

}  // namespace anim::detail
