// The headers that animc wrote for awkward.json, used as a game would.
#include <anim/anim.hpp>
#include <cassert>
#include <cerrno>
#include <cstdio>
#include <ctime>
#include <string>

#include "awkward-names.hpp"
#include "embedded.hpp"
#include "support/catch.hpp"
#include "time.hpp"

using namespace std::literals;
namespace names = awkward_names;

static_assert(names::clip::hero_run_fast == anim::Name("hero/runFast"));
static_assert(names::capacity.targets == 2 && names::capacity.values == 1);

TEST_CASE("each constant has its name's text and hash, and finds its clip") {
  using namespace names::clip;
  const std::pair<anim::Name, std::string_view> constants[] = {
      {class_, "class"},
      {eof, "EOF"},
      {null, "NULL"},
      {assert, "assert"},
      {linux_, "linux"},
      {stdin_, "stdin"},
      {line, "__LINE__"},
      {n2d, "2d"},
      {бег, "бег"},
      {歩く, "歩く"},
      {é, "\u00e9"},
      {e_u0301, "e\u0301"},
      {u1f39e, "🎞"},
      {a_u202e_b,
       "a\xe2\x80\xae"
       "b"},
      {unnamed, "*/"},
      {end, "end */ // \\"},
      {what, "what?\?/"},
      {one_7, "one\0017"},
      {line_error_it_s_text, "line\n#error \"it's text\""},
      {jump_up_f3614c29d400c208, "jump-up"},
      {jump_up_5eb0da2f559b1b2e, "jump_up"},
      {jump_up_75fabcf1601197ed, "JumpUp"},
  };
  const auto bank = embedded::open();
  REQUIRE(bank);
  for (const auto& [constant, text] : constants) {
    CHECK(constant.text() == text);
    CHECK(constant.hash() == anim::Name(text).hash());
    CHECK(bank->clip(constant).name().text() == text);
  }
}

TEST_CASE("the constants and the capacity are enough to play an embedded clip") {
  const auto bank = embedded::open();
  anim::Node node, arm;
  anim::Room<names::capacity> room;
  anim::Player player;
  REQUIRE(player.reserve(room));
  REQUIRE(player.bind(names::target::arm_left, arm));
  int hooked = 0;
  const auto count_hook = [&](const anim::Event& event) { hooked += event.hook == names::hook::operator_; };
  REQUIRE(player.on(names::event::new_, count_hook));
  REQUIRE(player.target(node).play(bank->clip(names::clip::hero_run_fast)));
  player.advance(75ms);
  CHECK(node.x == Approx(6));
  CHECK(hooked == 1);
  CHECK(player.value(names::value::this_errno) == 3);
  CHECK(names::event::anim.text() == "anim");
}

TEST_CASE("blends, windows, masks and rigs have constants, in a namespace that leaves the C library's time alone") {
  const auto bank = anim::Bank::open("everything.bin");
  REQUIRE(bank);
  CHECK(bank->rig(time_::rig::knight).find_part(time_::part::body_arm) == 2);
  CHECK(bank->sheet(time_::sheet::props).frames == 2);
  CHECK(bank->mask(time_::mask::upper).match("body/arm").weight == 1);
  const anim::Clip walk = bank->clip(time_::clip::knight_walk);
  CHECK((walk.marker(time_::marker::lift) == anim::Ticks(130ms)));
  CHECK((walk.window_at(1).name == time_::window::air));

  anim::Room<time_::capacity> room;
  anim::Player player;
  REQUIRE(player.reserve(room));
  CHECK(player.play(bank->clip(time_::clip::knight_move)));
  CHECK(player.set(time_::parameter::speed, 100));
  CHECK(time(nullptr) > 0);
}
