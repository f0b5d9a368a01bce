// A tick gathers the work of many players. Nothing of that may show.
#include "support/catch.hpp"
#include "support/driver.hpp"

namespace anim::test {
namespace {

using namespace std::chrono_literals;

constexpr std::uint32_t swarm_targets = 300;
constexpr Capacity swarm_room{.targets = swarm_targets, .values = 16, .slots = 40};

/// Two short clips of the own node, and one with more tracks than the sampler holds at once.
std::string extra_clips() {
  std::string swarm;
  for (std::uint32_t target = 0; target < swarm_targets; ++target) {
    swarm += "{type: 'x', target: 'bee" + std::to_string(target) +
             "', keys: [{t: 0, v: 0}, {t: " + std::to_string(target + 2) + ", v: 9}]},";
  }
  return R"(
    sway: {duration: 900, loop: true, tracks: [{type: 'y', keys: [{t: 0, v: 0}, {t: 900, v: 7, ease: 'sineIn'}]}, {type: 'sprite', fps: 30}]},
    spin: {duration: 700, loop: 'pingpong', tracks: [{type: 'position', keys: [{t: 0, v: 1}, {t: 700, v: [4, 5]}]}]},
    swarm: {duration: 400, loop: true, tracks: [)" +
         swarm + "]},";
}

/// Players in every state, of which some share a node.
struct Crowd {
  static constexpr std::size_t size = 150;

  Crowd(std::span<const Blob> blobs, Choices choices) {
    for (std::size_t index = 0; index < size; ++index) {
      Player& player = players[index];
      Scene& scene = scenes[choices.one_in(8) ? index / 2 : index];
      const bool has_room = choices.one_in(5);
      if (has_room) REQUIRE(player.reserve(swarm_room, rooms.emplace_back(swarm_room.bytes())));
      player.target(choices.one_in(8) ? Binding(scene.structs[0]) : Binding(scene.in_place[0]));
      if (has_room) must(player.bind("bee99", scene.in_place[1]));
      must(player.on(any_event, [this] { seen_by_handlers.add(look()); }));
      for (std::size_t calls = 1 + choices.below(has_room && choices.one_in(4) ? 50 : 3); calls > 0; --calls) {
        start(player, blobs[choices.one_in(16) ? 1 : 0], blobs[2], choices);
      }
    }
  }

  static void start(Player& player, const Blob& blob, const Blob& others, Choices& choices) {
    const Name name = (choices.one_in(4) ? choices.among<Name>({"swarm", "baked", "wave", "idle", "empty"})
                                         : choices.among<Name>({"sway", "spin", "sway", "walk"}));
    const Clip clip = blob[name] ? blob[name] : others[name];
    if (choices.one_in(10)) {
      player.crossfade(clip, 150ms);
      return;
    }
    player.play(clip, {.slot = std::to_string(choices.below(100)),
                       .weight = choices.among({1.0F, 0.3F, 2.0F, 0.0F}),
                       .time = Milliseconds(choices.below(200)),
                       .additive = choices.one_in(10)});
  }

  std::uint64_t look() const {
    Digest digest;
    for (const Scene& scene : scenes)
      digest.add(Node(scene.in_place[0]), Node(scene.in_place[1]), scene.structs[0].x, scene.structs[0].y);
    for (const Player& player : players) digest.add(player.total().count(), player.value("a"), player.label("stance"));
    return digest.value();
  }

  std::vector<Player> players = std::vector<Player>(size);
  std::vector<Scene> scenes = std::vector<Scene>(size);
  std::vector<Bytes> rooms;
  Digest seen_by_handlers;
};

TEST_CASE("a tick over means, fades, additive slots and shared nodes gives what advancing each player in turn does") {
  static const Bytes bytes = compile(extra_clips());
  const std::array blobs{Blob(bytes), Blob(bytes, {.wide_vectors = false}), Blob(cast())};
  const auto decisions = random_bytes(GENERATE(1U, 2U), 20'000);
  Crowd together(blobs, Choices(decisions)), alone(blobs, Choices(decisions));
  for (int frame = 0; frame < 30; ++frame) {
    const std::uint64_t before = alone.look();
    anim::advance(together.players, 9ms);
    for (Player& player : alone.players) player.advance(9ms);
    REQUIRE(alone.look() != before);
    REQUIRE(together.look() == alone.look());
  }
  CHECK(alone.seen_by_handlers.value() != Digest().value());
  CHECK(together.seen_by_handlers.value() == alone.seen_by_handlers.value());
}

}  // namespace
}  // namespace anim::test
