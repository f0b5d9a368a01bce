// A real registry moves its components when others are destroyed or sorted.
#include <entt/entity/registry.hpp>

#include "runtime/support/fixture.hpp"

namespace anim::test {

TEST_CASE("actors and characters are components of an EnTT registry") {
  const Blob blob(
      compile(clip("walk", ramp("type: 'x', target: 'leg'", "0", "128"), "events: [{at: 75, name: 'step'}]"),
              "rigs: {hero: {parts: [{name: 'leg'}]}}"));
  using Walker = Actor<Capacity{.targets = 1}>;
  struct Memory {
    Bytes bytes;
  };
  const Rig rig = blob.bank().rig("hero");

  entt::registry registry;
  for (int index = 0; index < 64; ++index) {
    const entt::entity entity = registry.create();
    const PlayOptions options{.time = Milliseconds(index)};
    auto& walker = registry.emplace<Walker>(entity);
    REQUIRE((walker.bind_targets(blob["walk"]) && walker.play(blob["walk"], options)));
    Bytes& memory = registry.emplace<Memory>(entity, Bytes(rig.bytes())).bytes;
    REQUIRE(registry.emplace<Character>(entity, rig, memory).play("walk", options));
  }
  for (std::uint32_t index = 1; index < 64; index += 2) registry.destroy(entt::entity{index});
  registry.sort<Walker>([](const Walker& a, const Walker& b) { return a.time() > b.time(); });
  registry.sort<Character, Walker>();

  std::array<LoggedEvent, 8> buffer;
  EventLog log(buffer);
  auto& walkers = registry.storage<Walker>();
  REQUIRE((advance(walkers, 14ms, log) && advance(registry.storage<Character>(), 14ms)));
  REQUIRE(log.size() == 1);
  CHECK(walkers.begin()[static_cast<std::ptrdiff_t>(log.begin()->index)].time() == 76ms);
  CHECK(walkers.size() == 32);
  for (auto [entity, walker, character] : registry.view<Walker, Character>().each()) {
    const double x = 1.28 * (entt::to_integral(entity) + 14);
    CHECK((walker.node("leg")->x == Approx(x) && character.world("leg")->x == Approx(x)));
  }
}

}  // namespace anim::test
