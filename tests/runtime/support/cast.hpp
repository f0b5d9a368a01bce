// One small source that uses every feature of the runtime, in three editions. Its rig is `hero`.
#pragma once

#include "blob.hpp"

namespace anim::test {

/// The first four need no room, and the last is not there.
inline constexpr std::array<Name, 16> cast_names = {"walk", "hop",   "tick", "empty",  "attack", "recover",
                                                    "idle", "blink", "wave", "baked",  "march",  "dress",
                                                    "move", "aim",   "face", "missing"};
inline constexpr std::size_t roomless_clip_count = 4;

const Bytes& cast();
/// The same among other clips and sheets, which moves every index and address.
const Bytes& larger_cast();
/// One clip is gone, one has changed and one has become a blend. The rig has lost a part and gained two.
const Bytes& revised_cast();

}  // namespace anim::test
