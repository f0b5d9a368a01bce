#pragma once

#include <vector>

#include "clip/timeline.hpp"

namespace animc {

/// Adds the event that `fields` describe, at its time as written. The caller has reported fields that it does not use.
void read_event(const Checker& check, const Fields& fields, const Timeline& timeline, std::vector<Event>& events);

}  // namespace animc
