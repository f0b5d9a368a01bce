// The memory that the docs promise, in bytes.
#include "support/fixture.hpp"

namespace anim::test {
namespace {

TEST_CASE("a player's memory is within its budgets") {
  const auto for_each_target = [](std::uint32_t layers) {
    constexpr std::uint32_t targets = 1000;
    return (Capacity{.targets = targets, .layers = layers}.bytes() - Capacity{.layers = layers}.bytes()) / targets;
  };
  CHECK(for_each_target(0) <= 128);
  CHECK(for_each_target(1) - for_each_target(0) <= 128);
  CHECK(sizeof(Actor<Capacity{.targets = 32}>) <= 6200);
  CHECK(Capacity{.targets = 1}.bytes() <= 256);
  CHECK(Capacity{.values = 1}.bytes() <= 256);
}

TEST_CASE("a character's memory is within its budgets") {
  std::string parts, tracks;
  for (int part = 0; part < 32; ++part) {
    const std::string name = "'part" + std::to_string(part) + "'";
    parts += "{name: " + name + ", sheet: 'art'},";
    tracks += ramp("type: 'rotation', target: " + name, "0", "1") + ",";
  }
  const Blob blob(compile(clip("'large/walk'", tracks) + clip("'small/walk'", ramp("type: 'sprite'", "0", "3")),
                          "sheets: {art: {image: 'art.png', size: [64, 16], grid: [4, 1]}}, rigs: {large: {parts: [" +
                              parts + "]}, small: {parts: [{name: '.', sheet: 'art'}]}}"));
  REQUIRE((blob.bank().rig("large").part_count() == 33 && blob.bank().rig("small").part_count() == 1));
  CHECK(sizeof(Character) + blob.bank().rig("large").bytes() <= 8 * 1024);
  CHECK(sizeof(Character) + blob.bank().rig("small").bytes() <= 1024);
}

}  // namespace
}  // namespace anim::test
