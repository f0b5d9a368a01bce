// Reads its input as a sequence of calls on a player, some of them made inside handlers. It needs no seeds.
#include <algorithm>

#include "../runtime/support/sequences.hpp"

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  constexpr std::size_t longest = 1024;
  anim::test::Choices choices({data, std::min(size, longest)});
  if (choices.one_in(2)) {
    anim::test::check_replay(choices);
  } else {
    anim::test::UnrulyRig(choices).run();
  }
  return 0;
}
