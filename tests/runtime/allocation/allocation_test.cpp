// A program of its own, because it replaces the global allocator with one that counts.
#include <cstdlib>

#include "runtime/support/rig.hpp"
#include "support/catch.hpp"

namespace {

std::size_t allocations = 0;

}  // namespace

// None is inlined, or gcc takes malloc and free for a mismatch.
[[gnu::noinline]] void* operator new(std::size_t size, const std::nothrow_t& /*tag*/) noexcept {
  ++allocations;
  return std::malloc(size + 1);
}
[[gnu::noinline]] void* operator new(std::size_t size) {
  if (void* memory = operator new(size, std::nothrow)) return memory;
  throw std::bad_alloc();
}
[[gnu::noinline]] void operator delete(void* memory) noexcept { std::free(memory); }
[[gnu::noinline]] void operator delete(void* memory, std::size_t /*size*/) noexcept { std::free(memory); }

namespace anim::test {

TEST_CASE("opening, playing, mixing, events, saving and reloading allocate nothing") {
  const std::size_t at_start = allocations;
  const Bytes &first = cast(), &second = larger_cast();
  const auto bytes = random_bytes(1, 100'000);
  REQUIRE(allocations > at_start);

  const std::size_t before = allocations;
  const std::array<OpenResult, 2> banks{Bank::view(first), Bank::view(second)};
  Rig rig(*banks[0], Choices(bytes));
  FixedStage<2> stage(rig.library);
  std::array<std::byte, 4096> state{};
  std::size_t rounds = 0, refusals = 0;
  for (; !rig.choices.done(); ++rounds) {
    for (int count = 0; count < 10; ++count) rig.playback_call();
    rig.look();
    refusals += !rig.player.save(state);
    rig.playback_call();
    refusals += !rig.library.replace(*banks[rounds % 2], *banks[1 - rounds % 2]);
    refusals += !rig.player.reload() + !rig.player.restore(state);
    refusals += !stage.player("extra")->play("walk") + !stage.reload();
    stage.tick(std::chrono::milliseconds(16));
  }
  const std::size_t made = allocations - before;

  CHECK(made == 0);
  CHECK((refusals == 0 && rounds > 100 && rig.heard_count > 1000));
}

}  // namespace anim::test
