// A program of its own, because it replaces the global allocator with one that counts.
#include <cstdlib>

#include "runtime/support/driver.hpp"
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

TEST_CASE("opening, every call, listening, polling, saving, reloading and drawing allocate nothing") {
  const std::size_t at_start = allocations;
  const auto bytes = random_bytes(1, 20'000);
  Driver driver({.is_character = GENERATE(false, true)}, {.tick = Route::Tick::range}, Choices(bytes));
  const Bytes& other = larger_cast();
  REQUIRE(allocations > at_start);

  const std::size_t before = allocations;
  const OpenResult opened = Bank::view(other);
  const std::array<BankView, 2> banks{driver.bank(), *opened};
  Player& player = driver.player();
  FixedStage<2> stage(driver.library);
  FixedMesh<4> mesh;
  std::array<std::byte, 1U << 14> state{}, memory{};
  std::size_t rounds = 0, refusals = 0;
  for (; !driver.choices.done(); ++rounds) {
    const BankView bank = banks.at(1 - rounds % 2);
    for (int count = 0; count < 10; ++count) driver.any_call_now();
    driver.look();
    refusals += !player.save(state);
    driver.any_call_now();
    refusals += !driver.library.replace(banks.at(rounds % 2), bank);
    refusals += !player.reload() + !player.restore(state);
    refusals += !stage.player("extra")->play("walk") + !stage.reload() + !stage.tick(std::chrono::milliseconds(16));

    Character character(bank.rig("hero"), memory, needs({bank.clip("move")}));
    mesh.clear();
    refusals += !character.play("move") + !character.sheet("head", "props") + !mesh.add(character);
    refusals += !character.world("arm/hand");
    Actor<Capacity{.targets = 2}> actor;
    refusals += !actor.bind_targets(bank.clip("wave")) + !actor.play(bank.clip("wave"));
  }
  const std::size_t made = allocations - before;

  CHECK(made == 0);
  CHECK(refusals == 0);
  CHECK((rounds > 100 && driver.heard_count > 1000));
}

}  // namespace anim::test
