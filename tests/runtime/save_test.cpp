// Saving, restoring and reloading.
#include <memory>

#include "support/fixture.hpp"

namespace anim::test {
namespace {

std::string mood(const std::string& label) {
  return "{type: 'enum', name: 'mood', keys: [{t: 0, v: '" + label + "'}]}";
}

struct Saving : Fixture {
  Saving()
      : Fixture(clip("run", ramp("type: 'x'", "0", "100") + "," + mood("keen"),
                     "loop: true, events: [{at: 10, name: 'a'}, {at: 20, name: 'b'}]") +
                clip("rest", ramp("name: 'heat'", "0", "100") + "," + ramp("name: 'hit'", "0", "1"))) {}
};

TEST_CASE_METHOD(Saving, "a state that is cut or changed anywhere is refused") {
  player.play("run");
  player.crossfade("rest", 50ms);
  const Bytes state = saved(player);
  player.advance(20ms);
  const Bytes later = saved(player);
  for (std::size_t place = 0; place < state.size(); ++place) {
    CAPTURE(place);
    Bytes changed = state;
    changed[place] ^= std::byte{1} << place % 8;
    REQUIRE(!player.restore(changed));
    REQUIRE(!player.restore(Bytes(state.data(), state.data() + place)));
  }
  CHECK(player.restore(blob.opened()->bytes()).error() == Error::foreign);
  CHECK(player.restore(state, BankView{}).error() == Error::unknown_clip);
  CHECK(Player(library).restore(state).error() == Error::no_room_for_values);
  CHECK(saved(player) == later);
}

TEST_CASE_METHOD(Saving, "a state may lie anywhere in a larger buffer") {
  player.play("run", {.time = 25ms});
  Bytes buffer(1000);
  CHECK(player.save(std::span(buffer).first(player.saved_size() - 1)).error() == Error::buffer_too_small);
  REQUIRE(player.save(std::span(buffer).subspan(3)));
  player.play("rest");
  node.x = 0;
  REQUIRE(player.restore(std::span(buffer).subspan(3)));
  CHECK((node.x == 25 && player.label("mood") == "keen" && player.value("heat", -1) == -1));
}

TEST_CASE_METHOD(Saving, "a slot that a restore leaves in place keeps its on_end") {
  player.play("rest", {.on_end = [this] { note("on_end"); }});
  player.restore(saved(player));
  player.advance(1s);
  CHECK(heard() == "finished:rest on_end");
}

TEST_CASE_METHOD(Saving, "after a reload players go on by name, and slots whose clip is gone are dropped") {
  player.play("run");
  player.play("rest", {.slot = "layer"});
  player.advance(20ms);
  const Blob fresh(clip("run", ramp("type: 'x'", "0", "200"), "speed: 2"));
  must(library.replace(blob.bank(), fresh.bank()));
  REQUIRE(player.reload());
  CHECK((clips() == "run" && ms(player.total()) == 20 && player.label("mood").empty()));
  heard();
  player.advance(5ms);
  CHECK(node.x == 100);
  player.advance(25ms);
  CHECK(heard() == "finished:run");
}

TEST_CASE_METHOD(Saving, "a reload frees the room of values that are gone, even if their text is not") {
  player.play("rest");
  const Blob fresh(clip("rest", mood("calm") + "," + ramp("name: 'p'", "0", "1") + "," + ramp("name: 'q'", "0", "1"),
                        "events: [{at: 5, name: 'hit'}]"));
  CHECK(player.reload(fresh.bank()));
  CHECK((clips() == "rest" && player.value("hit", -1) == -1));
}

TEST_CASE_METHOD(Saving, "a reload takes its text from the newest blob") {
  player.play("run");
  const Blob fresh(blob.opened()->bytes());
  must(library.mount(fresh.bank()));
  REQUIRE(player.reload());
  const auto* label = reinterpret_cast<const std::byte*>(player.label("mood").data());
  const auto bytes = fresh.opened()->bytes();
  CHECK((std::less_equal()(bytes.data(), label) && std::less()(label, bytes.data() + bytes.size())));
}

TEST_CASE_METHOD(Saving, "a handler may reload and free the old blob, and the step goes on") {
  auto old = std::make_unique<Blob>(blob.opened()->bytes());
  player.play((*old)["run"]);
  must(player.on("a", [&] {
    player.reload();
    old.reset();
  }));
  player.advance(50ms);
  CHECK((heard() == "a b" && node.x == 50 && player.label("mood") == "keen"));
}

TEST_CASE_METHOD(Saving, "a stopped player keeps nothing of its blob, not even a fade's label") {
  {
    const Blob old(clip("a", mood("old")) + clip("b", mood("older")));
    player.play(old["a"]);
    player.crossfade(old["b"], 50ms);
    player.crossfade(old["a"], 50ms);
    player.stop();
  }
  player.play("run");
  Saving other;
  other.player.play("run");
  player.advance(1ms);
  other.player.advance(1ms);
  CHECK(saved(player) == saved(other.player));
}

TEST_CASE_METHOD(Saving, "a state saved on the frame that a slot finished puts that slot's last pose back") {
  player.play("run", {.loop = Loop::once});
  player.advance(1s);
  const Bytes state = saved(player);
  player.play("run");
  node.y = 7;
  REQUIRE(player.restore(state));
  CHECK((node.x == 100 && node.y == 7 && !player.playing() && player.label("mood") == "keen"));
}

TEST_CASE("a reload inside a handler loses and repeats nothing of that moment") {
  const std::string source = clip("run", "",
                                  "loop: true, events: [{at: 0, name: 'a'}, {at: 0, name: 'b'}, {at: 100, name: 'z'}],"
                                  "windows: [{name: 'w', from: 0, to: 100}]");
  const std::array blobs{Blob(source), Blob(source)};
  struct {
    Actor<Capacity{.windows = 1}> player;
    std::string heard;
    std::size_t reloads = 0;
  } game;
  const Callback reload = [&game, &blobs](const Event& event) {
    game.heard.append(event.kind == Report::Kind::exit ? "/" : "").append(event.name.text());
    must(game.player.reload(blobs.at(++game.reloads % 2).bank()));
  };
  REQUIRE((game.player.on(any_event, reload) && game.player.on_window(reload)));
  game.player.play(blobs[0]["run"]);
  game.player.advance(150ms);
  CHECK(game.heard == "wab/wzwab");
}

TEST_CASE_METHOD(Saving, "a clip plays on without a new track that there is no room for") {
  player.play("rest", {.time = 25ms});
  std::string tracks = ramp("type: 'x'", "0", "8");
  for (const std::string name : {"heat", "hit", "p", "q"}) tracks += "," + ramp("name: '" + name + "'", "0", "4");
  const Blob fresh(clip("rest", tracks));
  CHECK(player.reload(fresh.bank()).error() == Error::no_room_for_values);
  player.advance(25ms);
  CHECK((clips() == "rest" && node.x == 4 && player.value("heat") == 2 && player.value("q", -1) == -1));
}

TEST_CASE_METHOD(Saving, "a stopped player can be saved and reloaded after its blob is freed") {
  auto old = std::make_unique<Blob>(clip("a", ramp("prop: 'gap'", "1", "2") + "," + mood("old")));
  player.play((*old)["a"]);
  const Bytes state = saved(player.stop());
  old.reset();
  CHECK((player.reload() && saved(player) == state));
}

}  // namespace
}  // namespace anim::test
