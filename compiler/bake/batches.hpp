// Lanes -> the batches of a clip's program.
#pragma once

#include <cstring>

#include "bake/lanes.hpp"

namespace animc {

/// Blob.programs, as it grows.
using Words = std::vector<std::uint32_t>;

template <class Record>
void overwrite(Words& words, std::size_t index, const Record& record) {
  std::memcpy(&words[index], &record, sizeof record);
}

/// Gives the index of its first word.
template <class Record>
std::size_t append(Words& words, const Record& record) {
  const std::size_t index = words.size();
  words.resize(index + sizeof record / sizeof(std::uint32_t));
  overwrite(words, index, record);
  return index;
}

/// Groups the lanes, which it reorders, and appends their batches. Gives how many there are.
std::uint32_t append_batches(Lanes& lanes, Words& program);

}  // namespace animc
