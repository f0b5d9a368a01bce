// Reads its input as a property of players and a sequence of calls, some made inside handlers. It needs no seeds.
#include <algorithm>

#include "runtime/support/properties.hpp"

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace anim::test;
  constexpr std::size_t longest = 1024;
  Choices choices({data, std::min(size, longest)});
  const Property& property = properties.at(choices.below(properties.size()));
  property.check(choices);
  return 0;
}
