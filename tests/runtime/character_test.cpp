// Characters: their memory, world transforms, quads and meshes, and what a reload does to their parts.
#include <cmath>
#include <memory>

#include "support/fixture.hpp"

namespace anim::test {
namespace {

Bytes puppet(const std::string& parts) {
  return compile(clip("wave", ramp("type: 'rotation', target: 'body/arm'", "0", "1")),
                 "sheets: {skin: {image: 'skin.png', size: [64, 16], grid: [4, 1], pivot: [0, 0]},"
                 "axe: {image: 'props.png', size: [32, 32], frames: [{rect: [24, -8, 16, 16], pivot: [0, 0]}]}},"
                 "rigs: {hero: {parts: [" +
                     parts + "]}}");
}

struct Puppet {
  const std::string body = "{name: 'body', position: [10, 0], sheet: 'skin', frame: 3},";
  const std::string arm = "{name: 'body/arm', position: [0, 5], sheet: 'skin'},";
  std::unique_ptr<Blob> blob = std::make_unique<Blob>(puppet(body + arm + "{name: 'hat', sheet: 'axe'}"));
  Rig rig = blob->bank().rig("hero");
  Bytes memory = Bytes(rig.bytes());
  Character hero{rig, memory};
  std::array<Quad, 4> quads{};
};

TEST_CASE_METHOD(Puppet, "a character with too little memory, or no rig, refuses every call and says why") {
  Bytes less(rig.bytes() - 1);
  Character cramped(rig, less);
  CHECK((!cramped && cramped.play("wave").error() == Error::buffer_too_small && cramped.parts().empty()));
  CHECK(cramped.draw(quads).error() == Error::buffer_too_small);
  CHECK(Character(blob->bank().rig("villain"), less).advance(1ms).error() == Error::unknown_rig);
}

TEST_CASE_METHOD(Puppet, "a buffer that is too small for the quads is reported, and not overrun") {
  quads[2].part = 99;
  const Drawing some = hero.draw(std::span(quads).first(2));
  CHECK((some.error() == Error::buffer_too_small && some.size() == 0 && quads[2].part == 99));
  REQUIRE(hero.draw({.x = 100, .scale_x = -1}, quads).size() == 3);
  CHECK((quads[1].corners[0].x == 90 && quads[1].corners[2].x == 74 && quads[1].corners[2].y == 21));
  CHECK((quads[0].rect.x == 48 && quads[2].image.name() == "props.png"));
}

TEST_CASE_METHOD(Puppet, "a mesh joins neighbours that share an image, and takes whole characters or nothing") {
  Bytes other_memory(rig.bytes());
  Character other(rig, other_memory);
  REQUIRE(other.sheet("body", "axe"));
  const auto short_of = GENERATE(0U, 1U, 2U, 3U);
  // Of exact sizes, so that a sanitizer sees any write past them.
  std::vector<Vertex> vertices(24 - (short_of == 1));
  std::vector<std::int32_t> indices(36 - (short_of == 2));
  std::vector<Run> runs(4 - (short_of == 3));
  Mesh mesh(vertices, indices, runs);
  const Status status = mesh.add(std::array{&hero, &other});

  std::string listed;
  for (const Run& run : mesh.runs())
    listed += std::string(run.image.name().text()) + std::to_string(run.first_index) + "+" +
              std::to_string(run.index_count) + " ";
  if (short_of == 0) {
    CHECK((status && listed == "skin.png0+12 props.png12+12 skin.png24+6 props.png30+6 "));
    CHECK(std::vector(indices.begin() + 30, indices.end()) == std::vector{20, 21, 22, 20, 22, 23});
  } else {
    CHECK((status.error() == Error::buffer_too_small && listed == "skin.png0+12 props.png12+6 "));
    CHECK((mesh.vertices().size() == 12 && mesh.indices().size() == 18));
  }
}

TEST_CASE_METHOD(Puppet, "a mesh cuts a rectangle to its image") {
  FixedMesh<3> mesh;
  REQUIRE(mesh.add(hero));
  const auto corner = [&mesh](std::size_t index) {
    const Vertex& vertex = mesh.vertices()[index];
    return std::array{vertex.x, vertex.y, vertex.u, vertex.v};
  };
  CHECK(corner(2) == std::array<float, 4>{26, 16, 1, 1});
  CHECK(corner(8) == std::array<float, 4>{0, 8, 0.75F, 0});
  CHECK(corner(10) == std::array<float, 4>{8, 16, 1, 0.25F});
}

TEST_CASE_METHOD(Puppet, "a sheet that the game swaps lasts through play and restore") {
  CHECK(hero.sheet("boot", "axe").error() == Error::unknown_part);
  CHECK(hero.sheet("body", "sword").error() == Error::unknown_sheet);
  REQUIRE((hero.sheet("body", "axe") && hero.sheet("hat", "") && hero.play("wave")));
  const Bytes state = saved(hero);
  REQUIRE((hero.sheet("body", "skin") && hero.restore(state) && hero.advance(1ms)));
  REQUIRE(hero.draw(quads).size() == 2);
  CHECK((quads[0].image.name() == "props.png" && hero.part("body")->frame == 0));
}

TEST_CASE_METHOD(Puppet, "a reload with a changed rig keeps the parts that still exist") {
  hero.part("body")->y = -3;
  REQUIRE((hero.sheet("body/arm", "axe") && hero.play("wave", {.time = 25ms})));
  const bool grows = GENERATE(false, true);
  const Blob fresh(
      puppet("{name: 'aura', alpha: 0.5}, {name: 'body', position: [20, 7]}," + arm + (grows ? "{name: 'cape'}" : "")));
  if (grows) {
    CHECK((hero.reload(fresh.bank()).error() == Error::buffer_too_small && hero.rig() == rig));
    Bytes larger(hero.reload_bytes(fresh.bank()));
    CHECK(hero.reload(fresh.bank(), std::span(larger).subspan(1)).error() == Error::buffer_too_small);
    REQUIRE(hero.reload(fresh.bank(), larger));
    memory = std::move(larger);
  } else {
    CHECK(hero.reload(BankView{}).error() == Error::unknown_rig);
    REQUIRE(hero.reload(fresh.bank()));
  }
  blob.reset();
  hero.advance(25ms);
  CHECK((hero.part("hat") == nullptr && hero.part("aura")->alpha == 0.5F && hero.part("body/arm")->angle == 0.5F));
  CHECK((hero.world("body/arm")->x == 20 && hero.world("body/arm")->y == 2));
  REQUIRE(hero.draw(quads).size() == 1);
  CHECK(quads[0].image.name() == "props.png");
}

TEST_CASE_METHOD(Puppet, "sines and cosines are within 1e-6, at large angles too") {
  double worst = 0;
  float worst_angle = 0;
  const auto measure = [&](float angle) {
    hero.part(".")->angle = angle;
    const Transform root = hero.world().front();
    const double error =
        std::max(std::abs(root.xx - std::cos(double{angle})), std::abs(root.xy - std::sin(double{angle})));
    if (!(error <= worst)) worst = error, worst_angle = angle;
  };
  for (int step = -2000; step <= 2000; ++step) measure(static_cast<float>(step) * 0.00317F);
  for (int power = 0; power < 7000; ++power) measure(static_cast<float>(std::pow(-1.003, power)));  // Up to 1e9.
  CAPTURE(worst_angle);
  CHECK(worst <= 1e-6);
}

}  // namespace
}  // namespace anim::test
