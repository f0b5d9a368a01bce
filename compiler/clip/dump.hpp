#pragma once

#include <string>

#include "clip/model.hpp"

namespace animc {

/// The clips as a JSON source that reads back as the same model: a line for each key and each event.
std::string dump(const ClipSet& clips);

}  // namespace animc
