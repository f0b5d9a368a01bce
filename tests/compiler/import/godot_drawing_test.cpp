// The quads that rigs from Godot give, played by the real runtime.
#include <fmt/ranges.h>

#include "compiler/import/godot_project.hpp"
#include "support/catch.hpp"

namespace import_test {
namespace {

/// A character of a game that has been compiled without a warning.
class Actor {
 public:
  Actor(const Game& game, const std::string& rig_name)
      : build_(game), bank_(*anim::Bank::view(build_.blob())), rig_(bank_.rig(rig_name)) {
    CHECK(build_.messages().empty());
    REQUIRE(rig_);
    memory_.resize(rig_.bytes());
    character_ = anim::Character(rig_, memory_);
  }

  Actor& play(const std::string& clip, double ms = 0) {
    REQUIRE(character_.play(bank_.clip(clip)));
    return seek(ms);
  }
  Actor& seek(double ms) {
    REQUIRE(character_.seek(anim::Milliseconds(ms)));
    return *this;
  }

  /// The image and the rectangle of each quad.
  std::string pictures() {
    return describe([](const anim::Quad& quad) {
      return fmt::format("{} {} {} {} {}", quad.image.name().text(), quad.rect.x, quad.rect.y, quad.rect.width,
                         quad.rect.height);
    });
  }
  /// Where the top left and the bottom right of each rectangle land.
  std::string corners() {
    return describe([](const anim::Quad& quad) {
      const anim::Point first = quad.corners[0], last = quad.corners[2];
      return fmt::format("{} {} to {} {}", first.x + 0.0F, first.y + 0.0F, last.x + 0.0F, last.y + 0.0F);
    });
  }
  std::string colors() {
    return describe([](const anim::Quad& quad) {
      return fmt::format("{} {} {} {}", quad.color.r, quad.color.g, quad.color.b, quad.color.a);
    });
  }
  std::string order() {
    return describe([&](const anim::Quad& quad) { return std::string(rig_.part_at(quad.part).text()); });
  }

 private:
  template <class Describe>
  std::string describe(Describe describe_quad) {
    std::vector<anim::Quad> quads(rig_.part_count());
    Strings texts;
    for (const anim::Quad& quad : character_.draw(quads)) texts.push_back(describe_quad(quad));
    return fmt::to_string(fmt::join(texts, ", "));
  }

  Imported build_;
  anim::Bank bank_;
  anim::Rig rig_;
  std::vector<std::byte> memory_;
  anim::Character character_;
};

std::string animated_sprite(const std::string& name) {
  return external("SpriteFrames", "moves.tres", "f") + node(name, "AnimatedSprite2D") +
         "sprite_frames = ExtResource(\"f\")\n";
}

TEST_CASE("a region is divided into cells without rounding") {
  const Game game;
  game.scene("s",
             root() + sprite("Body", "a") +
                 "region_enabled = true\nregion_rect = Rect2(2, 1, 10, 8)\nhframes = 4\nvframes = 2\nframe = 5",
             {{.tracks = {discrete("Body:frame", "0, 0.5", "3, 99")}}});
  Actor actor(game, "s");
  CHECK(actor.pictures() == "a.png 4.5 5 2.5 4");
  CHECK(actor.play("s/a").pictures() == "a.png 9.5 1 2.5 4");
  CHECK(actor.seek(600).pictures() == "a.png 9.5 5 2.5 4");
}

TEST_CASE("a SpriteFrames in another file plays on its own rig and on each sprite that uses it") {
  const Game game;
  game.frames("moves");
  game.scene("centred", root() + animated_sprite("Body") + "flip_h = true");
  game.scene("cornered", root() + animated_sprite("Body") + "centered = false\noffset = Vector2(10, 0)");
  CHECK(Actor(game, "moves").pictures() == "b.png 0 0 6 10");
  CHECK(Actor(game, "moves").play("moves/run", 150).pictures() == "a.png 8 0 4 6");
  CHECK(Actor(game, "moves").play("moves/run", 150).corners() == "-3 -4 to 1 2");
  CHECK(Actor(game, "centred").play("moves/run", 150).corners() == "3 -4 to -1 2");
  CHECK(Actor(game, "cornered").play("moves/run", 150).corners() == "11 0 to 15 6");
}

TEST_CASE("a SpriteFrames clip plays on its sprite, also beside a player or another sprite") {
  const Game game;
  game.frames("moves");
  game.frames("looks");
  const std::string face = external("SpriteFrames", "looks.tres", "g") + node("Face", "AnimatedSprite2D", "Body") +
                           "sprite_frames = ExtResource(\"g\")";
  const std::vector<AnimationText> hop = {{.tracks = {discrete(".:position:y", "0", "-1.0")}}};
  game.scene("s", root() + animated_sprite("Body") + face, GENERATE(false, true) ? hop : std::vector<AnimationText>());
  Actor actor(game, "s");
  CHECK(actor.play("moves/run", 150).pictures() == "a.png 8 0 4 6, b.png 0 0 6 10");
  CHECK(actor.play("looks/run", 150).pictures() == "b.png 0 0 6 10, a.png 8 0 4 6");
  CHECK(Actor(game, "looks").play("looks/run", 150).pictures() == "a.png 8 0 4 6");
  CHECK(Imported(game).frames("looks/run", 100) == Numbers{0, 1});
}

TEST_CASE("tracks on animation, frame, flip_h and offset move an AnimatedSprite2D, which then goes back to rest") {
  const Game game;
  game.frames("moves");
  const std::vector<TrackText> tracks = {{"Body:animation", "0, 0.8", R"(&"run", &"idle")"},
                                         discrete("Body:frame", "0, 0.4", "0, 1"),
                                         discrete("Body:flip_h", "0.4", "true"),
                                         {"Body:offset", "0, 1", "Vector2(0, 0), Vector2(0, 8)"}};
  game.scene("s", root() + animated_sprite("Body"), {{.tracks = tracks}, {.name = "still"}});
  Actor actor(game, "s");
  CHECK(actor.play("s/a", 250).corners() == "-4 -2 to 4 6");
  CHECK(actor.seek(500).corners() == "3 0 to -1 6");
  CHECK(actor.seek(875).pictures() == "b.png 0 0 6 10");
  CHECK(actor.seek(500).play("s/still").corners() == "-3 -5 to 3 5");
}

TEST_CASE("before its first key a texture is at rest, and in later passes of a loop its last key") {
  const Game game;
  game.scene("s", root() + sprite("Body", "a"),
             {{.loop_mode = 1, .tracks = {discrete("Body:texture", "0.2, 0.6", "null, ExtResource(\"b\")")}}});
  Actor actor(game, "s");
  CHECK(actor.play("s/a", 100).pictures() == "a.png 0 0 32 16");
  CHECK(actor.seek(300).pictures().empty());
  CHECK(actor.seek(1100).pictures() == "b.png 0 0 6 10");
}

TEST_CASE("on the way back of a ping-pong, a discrete texture holds the key just crossed") {
  const Game game;
  const int update = GENERATE(0, 1);
  game.scene("s", root() + sprite("Body", "a"),
             {{.loop_mode = 2,
               .tracks = {{.path = "Body:texture",
                           .times = "0, 0.5",
                           .values = R"(ExtResource("a"), ExtResource("b"))",
                           .update = update}}}});
  CHECK(Actor(game, "s").play("s/a", 1750).pictures() == (update == 1 ? "b.png 0 0 6 10" : "a.png 0 0 32 16"));
}

TEST_CASE("an inherited scene plays its base scene's clips with its own texture and columns") {
  const Game game;
  game.scene("base", root() + sprite("Body", "a") + "hframes = 4",
             {{.tracks = {discrete("Body:vframes", "0", "2"), discrete("Body:frame_coords", "0", "Vector2i(1, 1)")}},
              {.name = "whole",
               .tracks = {discrete("Body:texture", "0", "ExtResource(\"a\")"), discrete("Body:hframes", "0", "1")}}});
  game.scene("heir", instance("Heir", "base", "") + node("Body", "") + "texture = ExtResource(\"b\")\nhframes = 2");
  CHECK(Actor(game, "base").play("base/a").pictures() == "a.png 8 8 8 8");
  Actor heir(game, "heir");
  CHECK(heir.play("base/a").pictures() == "b.png 3 5 3 5");
  CHECK(heir.play("base/whole").pictures() == "a.png 0 0 32 16");
  CHECK(heir.play("base/a").pictures() == "b.png 3 5 3 5");
  CHECK(Imported(game).numbers("base/a", {0}, "Body.frame") == Numbers{5});
}

TEST_CASE("parts draw by z, then behind their parent, and then as in the tree with its instances") {
  const Game game;
  game.scene("arm", sprite("Arm", "a", "") + sprite("Hand", "b"));
  game.scene("s",
             root() + node("Loose", "Node") + sprite("Dust", "a", "Loose") + sprite("Hat", "a") + "z_index = 1" +
                 sprite("Body", "a") + instance("Arm", "arm", "Body") + "show_behind_parent = true\n" +
                 "[node name=\"Ring\" type=\"Sprite2D\" parent=\"Body/Arm\" index=\"0\"]\ntexture = ExtResource(\"b\")",
             {{.tracks = {discrete("Body:z_index", "0", "2")}}});
  Actor actor(game, "s");
  CHECK(actor.order() == "Body/Arm, Body/Arm/Ring, Body/Arm/Hand, Body, Loose/Dust, Hat");
  CHECK(actor.play("s/a").order() == "Loose/Dust, Hat, Body/Arm, Body/Arm/Ring, Body/Arm/Hand, Body");
}

TEST_CASE("modulate and self_modulate both apply, whole or by component, and color tints nothing") {
  const Game game;
  const auto colors = [&](const std::vector<TrackText>& tracks) {
    game.scene("s", root() + sprite("Body", "a") + "modulate = Color(1, 0.6, 1, 0.8)" + sprite("Hat", "b", "Body"),
               {{.tracks = tracks}});
    return Actor(game, "s").play("s/a", 400).colors();
  };
  CHECK(colors({discrete("Body:color", "0", "Color(0, 0, 0, 1)")}) == "255 153 255 204, 255 153 255 204");
  CHECK(colors({discrete("Body:self_modulate", "0", "Color(0.2, 1, 1, 0.5)")}) == "51 153 255 102, 255 153 255 204");
  CHECK(colors({discrete("Body:self_modulate:a", "0", "0.0")}) == "255 153 255 0, 255 153 255 204");
  CHECK(colors({discrete("Body:modulate", "0", "Color(0, 1, 1, 1)")}) == "0 255 255 255, 0 255 255 255");
  CHECK(colors({discrete("Body:modulate:a", "0", "0.2")}) == "255 153 255 51, 255 153 255 51");
  CHECK(colors({{"Body:modulate:r", "0, 1", "0.0, 1.0"}, {"Body:modulate:b", "0, 0.5", "1.0, 0.0"}}) ==
        "102 153 51 204, 102 153 51 204");
}

TEST_CASE("a part answers to every path by which clips name it") {
  const Game game;
  game.scene(
      "s", root() + node("Body", "Node2D") + sprite("Hand", "b", "Body") + "unique_name_in_owner = true",
      {{.tracks = {discrete("%Hand:flip_h", "0", "true"), discrete("%Hand:position:x", "0", "10.0")}},
       {.name = "b",
        .tracks = {discrete("Body/Hand:flip_h", "0", "true"), discrete("Body/../Body/Hand:position:x", "0", "20.0")}}});
  Actor actor(game, "s");
  CHECK(actor.play("s/a").corners() == "13 -5 to 7 5");
  CHECK(actor.play("s/b").corners() == "23 -5 to 17 5");
  CHECK(actor.play("s/a").corners() == "13 -5 to 7 5");
}

}  // namespace
}  // namespace import_test
