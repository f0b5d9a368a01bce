// Runs the C++ of the docs. A test declares the game's own variables that a block names, includes the block as it is
// written, and checks that it did what its page says. No test sets a player up for a block.
#include <array>
#include <cmath>
#include <filesystem>
#include <string>
#include <thread>
#include <vector>

#include "anim/anim.hpp"
#include "support/catch.hpp"

struct Sprite {
  float degrees = 0;
};
#include "runtime/players-and-your-own-nodes-3.inc"

namespace {

using Texts = std::vector<std::string>;

/// Goes to the folder that has a page's blob.
void turn_to(const char* page) { std::filesystem::current_path(std::filesystem::path(PAGES_DIR) / page); }

std::string name_of(anim::Clip clip) { return std::string(clip.name().text()); }
double ms(anim::Ticks time) { return anim::Milliseconds(time).count(); }

/// The game around the blocks, which only notes what it is told.
struct Game {
  static void fail(const char* message) { FAIL(message); }
  static void require(anim::Status status) {
    if (!status) fail(status.message());
  }
  void log(std::string_view text) { logged.emplace_back(text); }

  struct {
    void play(const char* name, double /*volume*/ = 1) { played.emplace_back(name); }
    Texts played;
  } sound;
  Texts logged;
  anim::Point body;
  float facing = 1;
  std::chrono::milliseconds dt{20};
};

struct Recipes : Game {
  Recipes() { turn_to("recipes"); }
};
struct Runtime : Game {
  Runtime() { turn_to("runtime"); }
};
struct Playback : Game {
  Playback() { turn_to("playback"); }
};

}  // namespace

// clang-format off

TEST_CASE_METHOD(Recipes, "recipe: walk into run") {
  #include "recipes/opening.inc"
  const float velocity = -210;
  for (int frame = 0; frame < 5; ++frame) {
    #include "recipes/walk-into-run.inc"
  }
  CHECK(ms(knight.duration()) == Approx((640 + 480) / 2));
  CHECK(ms(knight.total()) == 100);
}

TEST_CASE_METHOD(Recipes, "recipe: eight directions") {
  #include "recipes/opening.inc"
  #include "recipes/eight-directions.inc"
  std::vector<int> frames;
  const auto draw_sprite = [&](int frame) { frames.push_back(frame); };
  dt = 100ms;
  for (const anim::Point stick : {anim::Point{0, 0.2F}, {-1, -1}, {0, 0}}) {
    #include "recipes/eight-directions-2.inc"
  }
  CHECK(frames == std::vector{4 * 2 + 1, 4 * 5 + 2, 4 * 5 + 3});
}

TEST_CASE_METHOD(Recipes, "recipe: move the body by the clip") {
  #include "recipes/opening.inc"
  #include "recipes/move-the-body-by-the-clip.inc"
  facing = -1;
  for (int frame = 0; frame < 30; ++frame) {
    #include "recipes/move-the-body-by-the-clip-2.inc"
  }
  CHECK(knight.placement().x == Approx(-90));
}

TEST_CASE_METHOD(Recipes, "recipe: shoot while running") {
  #include "recipes/opening.inc"
  int bullets = 0;
  const auto spawn_bullet = [&] { ++bullets; };
  #include "recipes/shoot-while-running.inc"
  std::vector<std::byte> other_memory(rig.bytes());
  anim::Character runner(rig, other_memory);
  runner.play("knight/run");
  for (int frame = 0; frame < 40; ++frame) {
    const bool trigger_pressed = frame == 0 || frame == 10;
    #include "recipes/shoot-while-running-2.inc"
    runner.advance(dt);
    CHECK(knight.part("near_leg")->angle == runner.part("near_leg")->angle);
    if (frame == 5) CHECK(knight.part("body/arm")->angle == Approx(-1.9));
  }
  CHECK(bullets == 2);
  CHECK(knight.part("body/arm")->angle == runner.part("body/arm")->angle);
}

TEST_CASE_METHOD(Recipes, "recipe: a combo") {
  #include "recipes/opening.inc"
  const int second_press = GENERATE(5, 15);
  Texts clips;
  for (int frame = 0; frame < 60; ++frame) {
    const bool attack_pressed = frame == 0 || frame == second_press;
    #include "recipes/a-combo.inc"
    if (clips.empty() || clips.back() != name_of(knight.clip())) clips.push_back(name_of(knight.clip()));
  }
  CHECK(clips == (second_press == 5 ? Texts{"knight/cut", "knight/idle"} : Texts{"knight/cut", "knight/finisher", "knight/idle"}));
}

TEST_CASE_METHOD(Recipes, "recipe: hitboxes") {
  #include "recipes/opening.inc"
  std::vector<int> already_hit{7};
  float reach = 0;
  const auto hit_foes_near = [&](anim::Point edge) { reach = std::max(reach, edge.x); };
  body.x = 1000;
  #include "recipes/hitboxes.inc"
  for (int frame = 0; frame < 30; ++frame) {
    #include "recipes/hitboxes-2.inc"
  }
  CHECK(already_hit.empty());
  CHECK(reach > 1100);
}

TEST_CASE_METHOD(Recipes, "recipe: a flinch") {
  #include "recipes/opening.inc"
  #include "recipes/a-flinch.inc"
  knight.crossfade("knight/walk", 20ms);
  knight.advance(80ms);
  CHECK(knight.part(".")->x != 0);
  knight.advance(1s);
  knight.advance(dt);
  CHECK(knight.part(".")->x == 0);
}

TEST_CASE_METHOD(Recipes, "recipe: hit-stop") {
  #include "recipes/opening.inc"
  #include "recipes/hit-stop.inc"
  for (int frame = 0; frame < 20; ++frame) {
    #include "recipes/hit-stop-2.inc"
  }
  CHECK(ms(knight.time()) == 20 * 20 - 80);
}

TEST_CASE_METHOD(Recipes, "recipe: an intro and then a loop") {
  #include "recipes/opening.inc"
  const bool guard_pressed = true;
  #include "recipes/an-intro-and-then-a-loop.inc"
  knight.advance(200ms + 800ms + 400ms);
  CHECK(name_of(knight.clip()) == "knight/hold_guard");
  CHECK(knight.part("body/far_arm")->angle == Approx(-1.4));
}

TEST_CASE_METHOD(Recipes, "recipe: equipment") {
  #include "recipes/opening.inc"
  #include "recipes/equipment.inc"
  knight.advance(1s);
  CHECK(knight.part("body/arm/hand/sword")->sheet == bank->sheet("broken_sword"));
  CHECK(knight.part("body/far_arm/shield")->sheet.frames == 0);
  CHECK(knight.part("body/cape")->color.r == 120);
}

TEST_CASE_METHOD(Recipes, "recipe: an event on an Aseprite tag") {
  #include "recipes/opening.inc"
  #include "recipes/an-event-on-an-aseprite-tag.inc"
  bat.advance(1s);
  CHECK(sound.played == Texts{"snap"});
  CHECK(bat.part(".")->frame == 1);
}

TEST_CASE_METHOD(Recipes, "recipe: an ECS") {
  #include "recipes/opening.inc"
  #include "recipes/an-ecs.inc"
  army.erase(army.begin());
  std::vector<std::size_t> dusty;
  const auto raise_dust = [&](std::size_t index) { dusty.push_back(index); };
  for (int frame = 0; frame < 5; ++frame) {
    #include "recipes/an-ecs-2.inc"
  }
  REQUIRE(dusty.size() == 99);
  CHECK(dusty.back() == 98);
  CHECK(*army.front().part("near_leg") == *army.back().part("near_leg"));
}

TEST_CASE_METHOD(Recipes, "recipe: rollback") {
  #include "recipes/opening.inc"
  #include "recipes/rollback.inc"
  const auto apply_input = [](anim::Character& character, std::size_t frame) {
    if (frame == 5) character.layer("arms").crossfade("knight/attack", 100ms);
  };
  const auto run_from = [&](std::size_t first) {
    for (std::size_t frame = first; frame < 10; ++frame) {
      #include "recipes/rollback-2.inc"
    }
    return std::vector(knight.parts().begin(), knight.parts().end());
  };
  const auto first_time = run_from(0);
  const std::size_t wrong_frame = 3;
  #include "recipes/rollback-3.inc"
  CHECK(ms(knight.total()) == Approx(50));
  CHECK(run_from(wrong_frame) == first_time);
}

TEST_CASE_METHOD(Recipes, "recipe: hot reload") {
  #include "recipes/opening.inc"
  knight.play("knight/run", {.time = 100ms});  // The game has been running.
  const anim::Clip old_clip = knight.clip();
  #include "recipes/hot-reload.inc"
  knight.advance(dt);
  CHECK(knight.clip() != old_clip);
  CHECK(knight.clip() == bank->clip("knight/run"));
  CHECK(ms(knight.time()) == 120);
}

TEST_CASE_METHOD(Runtime, "runtime: blobs") {
  #include "runtime/opening.inc"
  #include "runtime/blobs.inc"
  CHECK(bytes.size() == bank->bytes().size());
  CHECK(length == 480ms);
}

TEST_CASE_METHOD(Runtime, "runtime: characters") {
  #include "runtime/opening.inc"
  std::vector<anim::Quad> sprites;
  #include "runtime/characters.inc"
  CHECK(sprites.size() > 10);
  CHECK(name_of(knight.clip()) == "knight/run");
  CHECK(knight.world(".")->origin().x == 300);
}

TEST_CASE_METHOD(Runtime, "runtime: drawing") {
  #include "runtime/opening.inc"
  std::vector<std::size_t> calls;
  const auto draw_triangles = [&](std::size_t /*image*/, auto vertices, auto indices) {
    CHECK(indices.size() / 6 == vertices.size() / 4);
    calls.push_back(indices.size());
  };
  #include "runtime/drawing.inc"
  CHECK(calls.size() == 1);
}

TEST_CASE_METHOD(Runtime, "runtime: actors") {
  #include "runtime/opening.inc"
  #include "runtime/actors.inc"
  CHECK(bob < 0);
  CHECK(swing > 0);
}

TEST_CASE_METHOD(Runtime, "runtime: a player with targets") {
  #include "runtime/opening.inc"
  #include "runtime/players-and-your-own-nodes.inc"
  CHECK(hips.y < 0);
  CHECK(arm.angle > 0);
  CHECK(logged.size() == walk.target_count() - 1);
}

TEST_CASE_METHOD(Runtime, "runtime: the game's own structs") {
  #include "runtime/opening.inc"
  #include "runtime/players-and-your-own-nodes-2.inc"
  hinge.advance(1s);
  CHECK(door.angle == Approx(-1.57));
  CHECK(door.gap == 1);

  Sprite sprite;
  hinge.target(sprite).play(bank->clip("door/open"), {.time = 700ms});
  CHECK(sprite.degrees == Approx(-89.95).margin(0.01));
}

TEST_CASE_METHOD(Runtime, "runtime: libraries and named players") {
  #include "runtime/opening.inc"
  struct {
    void shake() { ++shakes; }
    int shakes = 0;
  } camera;
  #include "runtime/libraries-and-named-players.inc"
  CHECK(camera.shakes == 1);
  CHECK(hero.x == 18);
  CHECK(ms(stage.player("coin")->time()) == 200);
}

TEST_CASE_METHOD(Runtime, "runtime: many players, and threads") {
  #include "runtime/opening.inc"
  #include "runtime/many-players-and-threads.inc"
  CHECK(crowd.front().node().y == Approx(-4).margin(0.01));
  CHECK(crowd.back().node() == crowd.front().node());
}

TEST_CASE_METHOD(Runtime, "runtime: saving") {
  #include "runtime/opening.inc"
  #include "runtime/saving.inc"
  CHECK(ms(hero.total()) == 0);
  CHECK(hero.node().frame == 3);
}

TEST_CASE_METHOD(Runtime, "runtime: reloading") {
  #include "runtime/opening.inc"
  #include "runtime/reloading.inc"
  CHECK(hero.clip() == bank->clip("hero/walk"));
}

TEST_CASE_METHOD(Runtime, "runtime: pure functions") {
  #include "runtime/opening.inc"
  #include "runtime/pure-functions.inc"
  CHECK(hero.frame == 9);
  CHECK(logged == Texts{"step", "step", "step"});
}

TEST_CASE_METHOD(Playback, "playback: calls") {
  #include "playback/opening.inc"
  #include "playback/calls.inc"
  knight.advance(240ms);
  CHECK(sound.played == Texts{"sheathe"});
  CHECK(knight.playing());
}

TEST_CASE_METHOD(Playback, "playback: events") {
  #include "playback/opening.inc"
  #include "playback/events.inc"
  knight.loop(anim::Loop::once).advance(1s);
  CHECK(sound.played == Texts{"step"});
  CHECK(logged == Texts{"knight/walk"});
}

TEST_CASE_METHOD(Playback, "playback: windows") {
  #include "playback/opening.inc"
  #include "playback/windows.inc"
  CHECK(dangerous);
  CHECK(logged == Texts{"safe again"});
}

TEST_CASE_METHOD(Playback, "playback: polling") {
  #include "playback/opening.inc"
  #include "playback/polling.inc"
  CHECK(logged == Texts{"reeling", "hurt"});
}

TEST_CASE_METHOD(Playback, "playback: crossfades") {
  #include "playback/opening.inc"
  #include "playback/crossfades.inc"
  CHECK(knight.fading());
  CHECK(name_of(knight.clip()) == "knight/attack");
}

TEST_CASE_METHOD(Playback, "playback: queues") {
  #include "playback/opening.inc"
  #include "playback/queues.inc"
  knight.advance(500ms);
  CHECK(knight.fading());
  CHECK(name_of(knight.clip()) == "knight/run");
  CHECK(ms(knight.time()) == 20);
}

TEST_CASE_METHOD(Playback, "playback: mixing slots") {
  #include "playback/opening.inc"
  #include "playback/mixing-slots.inc"
  CHECK(knight.weight(anim::blend_a_slot) == 0.75F);
  CHECK(knight.weight(anim::blend_b_slot) == 0.75F);
  CHECK(knight.weight("breath") == 0.5F);
}

TEST_CASE_METHOD(Playback, "playback: additive slots") {
  #include "playback/opening.inc"
  #include "playback/additive-slots.inc"
  knight.advance(80ms);
  CHECK(knight.part(".")->x != 0);
  CHECK(name_of(knight.clip()) == "knight/walk");
}

TEST_CASE_METHOD(Playback, "playback: blends") {
  #include "playback/opening.inc"
  #include "playback/blends.inc"
  CHECK(ms(knight.duration()) == Approx((640 + 480) / 2));
}

TEST_CASE_METHOD(Playback, "playback: layers") {
  #include "playback/opening.inc"
  #include "playback/layers.inc"
  knight.advance(250ms);
  CHECK(knight.inside("hurts"));
  CHECK(arms.mask() == bank->mask("knight/upper"));
  CHECK(name_of(knight.clip()) == "knight/run");
}

// clang-format on
