// Each line that ends in `refused:` must fail to compile, with those words among the errors.
#include <anim/anim.hpp>

struct Body {
  float position[2];
};

struct Vec4 {
  float r, g, b, a;
};

struct Tinted {
  float x;
  Vec4 color;
};

void misuse(anim::Player& player, anim::Character& character, anim::Library& library, anim::Stage& stage,
            anim::Node& node, Body& body, Tinted& tinted, anim::Room<anim::Capacity{}>& room) {
  player.target(body);           // refused: this struct has no member that a clip can write
  player.target(tinted);         // refused: is not integers r, g, b in 0..255
  character.target(node);        // refused: deleted
  player.reserve(room);          // refused: nodiscard
  player.reserve({}, {});        // refused: nodiscard
  player.bind("arm", node);      // refused: nodiscard
  player.target("#hero");        // refused: nodiscard
  player.on("hit", [] {});       // refused: nodiscard
  player.on_finished([] {});     // refused: nodiscard
  library.mount({});             // refused: nodiscard
  library.hook("shake", [] {});  // refused: nodiscard
  stage.reserve({}, {});         // refused: nodiscard
}
