#include <thread>
#include <vector>

#include "anim/anim.hpp"
#include "support/catch.hpp"

using namespace std::chrono_literals;

struct Sprite {
  float degrees = 0;
};

namespace {

/// What the snippets take for granted.
struct Game {
  Game() {
    REQUIRE(bank);
    REQUIRE(player.reserve(bank->needs(), player_memory));
    player.target(hero);
  }

  static void fail(const char* message) { FAIL(message); }
  static void log(std::string_view /*text*/) {}
  static void draw(int /*sprite*/, float /*x*/, float /*y*/) {}
  static void hurt(double /*power*/, float /*weight*/) {}

  struct Device {
    void play(const char* /*name*/) {}
    void shake() {}
  } sound, camera;
  anim::OpenResult bank = anim::Bank::open("assets/anim.bin");
  anim::FixedLibrary<> library{*bank};
  std::vector<std::byte> player_memory = std::vector<std::byte>(bank->needs().bytes());
  anim::Node hero;
  anim::Player player{library};
};

}  // namespace

#define SNIPPET(name) TEST_CASE_METHOD(Game, name)
#include "snippets.inc"

TEST_CASE_METHOD(Game, "the docs' NodeTraits convert units") {
  Sprite sprite;
  REQUIRE(player.target(sprite).play("door/open", {.time = 700ms}));
  CHECK(sprite.degrees == Approx(-89.95).margin(0.01));
}
