// Model -> curve tables -> FlatBuffer.
#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "clip/model.hpp"

namespace animc {

struct BakeFault {
  enum class Kind { curve, blob_size, name_clash };
  Kind kind;
  Place place;
  std::string message;
};

struct Baked {
  std::vector<std::byte> blob;  ///< Empty if there are faults.
  std::vector<BakeFault> faults;
};

/// The same clips give the same bytes.
Baked bake(const ClipSet& clips);

}  // namespace animc
