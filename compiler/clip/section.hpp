#pragma once

#include "clip/model.hpp"

namespace animc {

/// The part of a clip between two of its times, as a clip that starts at 0 and has no `next`. It plays as that part
/// did, but an event or a jump exactly at `to` is left out unless that is the clip's end.
Clip cut_section(const Clip& clip, double from, double to);

}  // namespace animc
