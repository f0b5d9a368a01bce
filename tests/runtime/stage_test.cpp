// What is around the players: the library, named players, and the tick over many.
#include <thread>

#include "support/cast.hpp"
#include "support/fixture.hpp"

namespace anim::test {
namespace {

struct Staged : Fixture {
  Staged()
      : Fixture(clip("run", ramp("type: 'x'", "0", "100"), "events: [{at: 10, call: 'dust'}, {at: 20, call: 'thud'}]") +
                clip("intro", "", "next: 'run'")) {}

  std::string player_names() {
    stage.for_each_player([this](Name name, Player&) { note(name.text()); });
    return heard();
  }

  const Blob patch{clip("run", ramp("type: 'x'", "0", "200"), "events: [{at: 10, call: 'thud'}]")};
  FixedStage<3> stage{library};
};

TEST_CASE_METHOD(Staged, "a mounted blob's clips replace those of the same name") {
  REQUIRE(library.mount(patch.bank()));
  CHECK((library.clip("run") == patch["run"] && library.clip("intro") == blob["intro"]));
  library.for_each_clip([this](Clip clip) { note(clip.name().text()); });
  CHECK(heard() == "intro run");
  player.play("intro");
  player.advance(150ms);
  CHECK(node.x == 100);

  REQUIRE(library.unmount(patch.bank()));
  CHECK(library.clip("run") == blob["run"]);
  CHECK(library.unmount(patch.bank()).error() == Error::unknown_bank);
  CHECK(library.replace(patch.bank(), blob.bank()).error() == Error::unknown_bank);
  library.clear_clips();
  CHECK(!library.clip("run"));
}

TEST_CASE_METHOD(Staged, "a removed clip plays on, and comes back with a blob that has it") {
  player.play("run");
  REQUIRE(library.remove_clip("run"));
  CHECK(library.remove_clip("run").error() == Error::unknown_clip);
  player.advance(50ms);
  CHECK((node.x == 50 && !library.clip("run")));
  must(library.mount(patch.bank()));
  CHECK(library.clip("run") == patch["run"]);
}

TEST_CASE_METHOD(Staged, "hooks that nobody registered are listed once") {
  must(library.mount(patch.bank()));
  const auto missing = [this] {
    library.for_each_missing_hook([this](Name name) { note(name.text()); });
    return heard();
  };
  CHECK(missing() == "dust thud");
  must(library.hook("thud", [] {}));
  CHECK(missing() == "dust");
  must(library.hook("dust", [] {}));
  must(library.hook("thud", {}));
  CHECK(missing() == "thud");
}

TEST_CASE_METHOD(Staged, "a full library refuses more, but still replaces") {
  FixedLibrary<1, 1, 0> small(blob.bank());
  CHECK(small.mount(patch.bank()).error() == Error::no_room_in_library);
  CHECK(small.remove_clip("run").error() == Error::no_room_in_library);
  CHECK((small.mount(blob.bank()) && small.hook("a", [] {}) && small.hook("a", [] {})));
  CHECK(small.hook("b", [] {}).error() == Error::no_room_in_library);
}

TEST_CASE_METHOD(Staged, "the resolver finds a target by id") {
  Node hero;
  CHECK(player.target("#hero").error() == Error::unknown_node);
  library.resolver([&](std::string_view id) { return id == "hero" ? Binding(hero) : Binding(); });
  CHECK(player.target("#hero"));
  CHECK(player.target("#villain").error() == Error::unknown_node);
  CHECK(player.target().as() == &hero);
}

TEST_CASE_METHOD(Staged, "named players are made on first use, and share one tick") {
  CHECK(player_names().empty());
  stage->play("run");
  stage.player("door")->play("intro");
  stage.tick(30ms);
  CHECK((player_names() == "main door" && stage.player("main") == &stage.main()));
  CHECK((ms(stage->time()) == 30 && ms(stage.player("door")->time()) == 30));
  stage.stop_all();
  CHECK((!stage->playing() && !stage.player("door")->playing()));
  stage.clear_players();
  CHECK(player_names().empty());
}

TEST_CASE_METHOD(Staged, "a destroyed player comes back new, or gives its place to another name") {
  CHECK(stage.player(std::string(Stage::max_name_size + 1, 'n')) == nullptr);
  Player* kept = stage.player("kept");
  for (int round = 0; round < 20; ++round) {
    const std::string name = "bullet" + std::to_string(round);
    Player* bullet = stage.player(name);
    REQUIRE(bullet != nullptr);
    CHECK((stage.player("one too many") == nullptr && stage.player("kept") == kept && stage.player(name) == bullet));
    CHECK((bullet->speed() == 1 && !bullet->loop() && !bullet->target()));
    bullet->target(node).loop(Loop::loop).speed(2);
    bullet->destroy();
  }
  CHECK(player_names() == "kept");
  CHECK(stage.player("bullet19")->play("run"));
}

TEST_CASE_METHOD(Staged, "a handler may clear the stage in mid-tick") {
  must(library.hook("dust", [this] { stage.clear_players(); }));
  must(library.hook("thud", [this] { note("thud"); }));
  for (const Name name : {"main", "a", "b"}) stage.player(name)->play("run");
  stage.tick(50ms);
  CHECK((heard().empty() && player_names().empty()));
}

TEST_CASE_METHOD(Staged, "a stage shares memory out, and reloads every player") {
  const Capacity capacity{.targets = 1};
  Bytes memory(3 * capacity.bytes());
  CHECK(stage.reserve(capacity, std::span(memory).subspan(1)).error() == Error::buffer_too_small);
  REQUIRE(stage.reserve(capacity, memory));
  CHECK(stage.reserve({}, memory).error() == Error::room_in_use);
  for (const Name name : {"main", "a", "b"})
    CHECK((stage.player(name)->bind("arm", node) && stage.player(name)->play("run")));
  must(library.replace(blob.bank(), patch.bank()));
  CHECK(stage.reload());
  stage.for_each_player([this](Name, Player& each) { CHECK(each.clip() == patch["run"]); });
}

TEST_CASE("a tick over many players, split over threads, gives what advancing each one does") {
  const std::array<Blob, 2> blobs{Blob(cast()), Blob(larger_cast(), {.wide_vectors = false})};
  const Capacity capacity = blobs[0].bank().needs();
  struct Crowd {
    std::vector<Player> players = std::vector<Player>(200);
    std::vector<Node> bodies = std::vector<Node>(200), heads = bodies;
    std::vector<Bytes> rooms;
  } together, alone;
  for (Crowd* crowd : {&together, &alone}) {
    for (std::size_t index = 0; index < crowd->players.size(); ++index) {
      Player& player = crowd->players[index];
      if (index % 3 != 0) must(player.reserve(capacity, crowd->rooms.emplace_back(capacity.bytes())));
      player.target(crowd->bodies[index]);
      if (index % 3 != 0) must(player.bind("head", crowd->heads[index]));
      const Name name = index < 100 && index % 50 != 0 ? "walk" : cast_names[index % cast_names.size()];
      player.play(blobs[index / 70 % 2][name], {.time = Milliseconds(index)});
      if (index % 17 == 0) player.pause();
    }
  }
  const std::span players(together.players);
  for (int frame = 0; frame < 40; ++frame) {
    std::thread other([&] { advance(players.first(77), 7ms); });
    advance(players.subspan(77), 7ms);
    other.join();
    std::size_t differences = 0;
    for (std::size_t index = 0; index < players.size(); ++index) {
      alone.players[index].advance(7ms);
      differences += together.bodies[index] != alone.bodies[index] || together.heads[index] != alone.heads[index] ||
                     saved(players[index]) != saved(alone.players[index]);
    }
    REQUIRE(differences == 0);
  }
  CHECK(together.bodies[1] != Node{});
}

}  // namespace
}  // namespace anim::test
