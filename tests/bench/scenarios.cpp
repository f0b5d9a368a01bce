#include "scenarios.hpp"

#include <atomic>
#include <cmath>
#include <thread>

namespace bench {
namespace {

using anim::Player;
using std::size_t;

// Checksums and timing

template <class Points>
double sum_of(const Points& points) {
  double sum = 0;
  for (const auto& point : points) sum += double{std::abs(point.x)} + std::abs(point.y);
  return sum;
}

double sum_of_nodes(const Crowd& crowd) {
  double sum = sum_of(crowd.nodes);
  for (const anim::Character& character : crowd.characters) sum += sum_of(character.parts());
  return sum;
}

template <class Frame>
Result time_frames(Crowd& crowd, Frame frame) {
  return {crowd.time(frame), sum_of_nodes(crowd)};
}

Result time_ticks(Crowd& crowd) {
  return time_frames(crowd, [&] { crowd.tick(); });
}

/// Times `action(player, index)` on every player.
template <class Action>
Result time_each(Crowd& crowd, Action action) {
  return time_frames(crowd, [&] {
    for (size_t index = 0; index < crowd.players.size(); ++index) action(*crowd.players[index], index);
  });
}

template <class Make>
auto for_every_player(const Crowd& crowd, Make make) {
  std::vector<decltype(make(0))> items;
  items.reserve(crowd.players.size());
  for (size_t index = 0; index < crowd.players.size(); ++index) items.push_back(make(index));
  return items;
}

// Mixing

/// What a player does with its second clip, if anything.
enum class Role { play, blend, fade, add };

/// Starts a player's first two clips at their random times or, in a later round, two others from their beginnings.
void start(Crowd& crowd, size_t index, Role role, size_t round = 0) {
  Player& player = *crowd.players[index];
  const auto time = [&](size_t rank) { return round == 0 ? crowd.start_time(index, rank) : anim::Ticks{}; };
  const float weight = role == Role::blend ? 0.3F : 1;
  require(player.play(crowd.clip_for(index, 2 * round), {.weight = weight, .restart = true, .time = time(0)}));
  if (role == Role::play) return;
  const anim::Clip second = crowd.clip_for(index, 2 * round + 1);
  if (role == Role::blend) require(player.play(second, {.slot = "second", .weight = 0.7F, .time = time(1)}));
  if (role == Role::fade) require(player.crossfade(second, 2 * crowd.timed_length(), {.time = time(1)}));
  if (role == Role::add)
    require(player.play(second, {.slot = "second", .weight = 0.5F, .time = time(1), .additive = true}));
}

void start_all(Crowd& crowd, Role role = Role::play) {
  for (size_t index = 0; index < crowd.players.size(); ++index) start(crowd, index, role);
}

template <Role role>
Result mix(Crowd& crowd) {
  start_all(crowd, role);
  const Result result = time_ticks(crowd);
  const Player& player = *crowd.players.back();
  require(player.playing() && player.fading() == (role == Role::fade), "a clip or a fade ended early");
  return result;
}

Result mixed(Crowd& crowd) {
  auto roles = for_every_player(crowd, [](size_t index) {
    const size_t percent = index % 20 * 5;
    return percent < 60 ? Role::play : percent < 75 ? Role::blend : percent < 90 ? Role::fade : Role::add;
  });
  std::shuffle(roles.begin(), roles.end(), std::minstd_rand());
  for (size_t index = 0; index < roles.size(); ++index) start(crowd, index, roles[index]);
  size_t frame = 0;
  return time_frames(crowd, [&] {
    for (size_t index = frame % 60; index < roles.size(); index += 60)
      start(crowd, index, roles[index], 1 + frame / 60);
    ++frame;
    crowd.tick();
  });
}

Result own_struct(Crowd& crowd) {
  struct Sprite {
    float x = 0, y = 0, angle = 0, scale_x = 1, scale_y = 1;
  };
  std::vector<Sprite> sprites(crowd.nodes.size());
  crowd.bind(sprites);
  start_all(crowd);
  return {time_ticks(crowd).nanoseconds, sum_of(sprites)};
}

Result two_threads(Crowd& crowd) {
  start_all(crowd);
  const std::span all = crowd.players;
  const auto ours = all.first(all.size() / 2), theirs = all.subspan(ours.size());
  size_t their_events = 0;
  for (Player* player : theirs) require(player->off(anim::any_event).on(anim::any_event, [&] { ++their_events; }));
  std::atomic<bool> has_job = false, is_done = false;
  std::thread worker([&] {
    while (!is_done) {
      if (!has_job) continue;
      require(anim::advance(theirs, frame_time));
      has_job = false;
    }
  });
  const Result result = time_frames(crowd, [&] {
    has_job = true;
    require(anim::advance(ours, frame_time));
    while (has_job) continue;
  });
  is_done = true;
  worker.join();
  crowd.events += their_events;
  return result;
}

// Layers and blend clips

/// Plays a player's clip of that rank in a layer of its own.
anim::Layer start_layer(Crowd& crowd, size_t index, size_t rank) {
  anim::Layer layer = crowd.players[index]->layer("layer" + std::to_string(rank));
  require(layer.play(crowd.clip_for(index, rank), {.time = crowd.start_time(index, rank)}));
  return layer;
}

Result masked(Crowd& crowd) {
  start_all(crowd);
  for (size_t index = 0; index < crowd.players.size(); ++index) require(start_layer(crowd, index, 1).mask("tips"));
  return time_ticks(crowd);
}

Result four_layers(Crowd& crowd) {
  start_all(crowd);
  for (size_t index = 0; index < crowd.players.size(); ++index) {
    for (size_t rank = 1; rank <= 4; ++rank) require(start_layer(crowd, index, rank).strength(0.5F));
  }
  return time_ticks(crowd);
}

constexpr anim::Name blend_x = "x", blend_y = "y";

/// A blend's points lie at (0, 0), (1, 0) and (0, 1).
void start_blends(Crowd& crowd, double x, double y) {
  for (size_t index = 0; index < crowd.players.size(); ++index) {
    Player& player = *crowd.players[index];
    require(player.set(blend_x, x));
    require(player.set(blend_y, y));
    require(player.play(crowd.blend_for(index), {.time = crowd.start_time(index)}));
  }
}

template <int count>
Result points(Crowd& crowd) {
  start_blends(crowd, count > 1 ? 0.3 : 0, count > 2 ? 0.3 : 0);
  return time_ticks(crowd);
}

Result set(Crowd& crowd) {
  start_blends(crowd, 0.3, 0);
  double x = 0.3;
  return time_frames(crowd, [&] {
    x = x < 0.45 ? x + 0.01 : 0.15;
    for (Player* player : crowd.players) require(player->set(blend_x, x));
    crowd.tick();
  });
}

// Rigs

/// Times a tick followed by `output(character)` on each, and then sums what `output` gives by `sum`.
template <class Output, class Sum>
Result time_characters(Crowd& crowd, Role role, Output output, Sum sum) {
  require(!crowd.characters.empty(), "this scenario needs a workload with a rig");
  start_all(crowd, role);
  const auto frame = [&] {
    crowd.tick();
    for (anim::Character& character : crowd.characters) output(character);
  };
  Result result{crowd.time(frame), 0};
  for (anim::Character& character : crowd.characters) result.checksum += sum(output(character));
  return result;
}

template <Role role>
Result world(Crowd& crowd) {
  const auto solve = [](anim::Character& character) { return character.world(); };
  return time_characters(crowd, role, solve, sum_of<std::span<const anim::Transform>>);
}

Result quads(Crowd& crowd) {
  std::vector<anim::Quad> buffer(crowd.bank.rig_at(0).part_count());
  const auto draw = [&](anim::Character& character) { return character.draw(buffer); };
  return time_characters(crowd, Role::play, draw, [](const anim::Drawing& drawing) {
    require(drawing);
    double sum = 0;
    for (const anim::Quad& quad : drawing) sum += sum_of(quad.corners);
    return sum;
  });
}

Result vertices(Crowd& crowd) {
  require(!crowd.characters.empty(), "this scenario needs a workload with a rig");
  const size_t most_quads = crowd.characters.size() * crowd.bank.rig_at(0).part_count();
  std::vector<anim::Vertex> vertex_buffer(4 * most_quads);
  std::vector<std::int32_t> indices(6 * most_quads);
  std::vector<anim::Run> runs(most_quads);
  anim::Mesh mesh(vertex_buffer, indices, runs);
  start_all(crowd);
  const auto frame = [&] {
    crowd.tick();
    mesh.clear();
    require(mesh.add(crowd.characters));
  };
  return {crowd.time(frame), sum_of(mesh.vertices())};
}

// Single calls

Result seek(Crowd& crowd) {
  start_all(crowd);
  const auto durations = for_every_player(crowd, [&](size_t index) { return crowd.clip_for(index).duration(); });
  return time_each(crowd,
                   [&](Player& player, size_t index) { require(player.seek(crowd.random_time(durations[index]))); });
}

/// Times `play` on every player, with its two clips by turns as `refer(clip)` gives them.
template <class Refer>
Result time_starts(Crowd& crowd, Refer refer) {
  const auto pairs = for_every_player(
      crowd, [&](size_t index) { return std::pair(refer(crowd.clip_for(index)), refer(crowd.clip_for(index, 1))); });
  bool is_first = false;
  return time_each(crowd, [&](Player& player, size_t index) {
    if (index == 0) is_first = !is_first;
    require(player.play(is_first ? pairs[index].first : pairs[index].second));
  });
}

Result start_by_handle(Crowd& crowd) {
  return time_starts(crowd, [](anim::Clip clip) { return clip; });
}

Result start_by_name(Crowd& crowd) {
  return time_starts(crowd, [](anim::Clip clip) { return clip.name().text(); });
}

Result play_again(Crowd& crowd) {
  start_all(crowd);
  const auto names = for_every_player(crowd, [&](size_t index) { return crowd.clip_for(index).name(); });
  return time_each(crowd, [&](Player& player, size_t index) { require(player.play(names[index])); });
}

Result value(Crowd& crowd) {
  require(crowd.bank.value_count() > 0 && !crowd.nodes.empty(), "this scenario needs +value, and no rig");
  start_all(crowd);
  const anim::Name name = crowd.bank.value_at(0);
  return time_each(crowd, [&](Player& player, size_t index) { crowd.nodes[index].x = player.value(name); });
}

Result sample(Crowd& crowd) {
  std::vector<anim::Pose> poses(1 + crowd.bank.target_count()), values(crowd.bank.value_count());
  const auto clips = for_every_player(crowd, [&](size_t index) { return crowd.clip_for(index); });
  const auto sample_one = [&](Player&, size_t index) {
    clips[index].sample(crowd.random_time(clips[index].duration()), poses, values);
  };
  return {time_each(crowd, sample_one).nanoseconds, std::abs(poses.back()[anim::Channel::x])};
}

Result find(Crowd& crowd) {
  if (!crowd.stage) fail("this scenario needs the option `stage`");
  anim::Stage& stage = *crowd.stage;
  const auto names = for_every_player(crowd, name_of);
  return time_each(crowd, [&](Player& player, size_t index) {
    require(stage.player(names[index]) == &player, "the stage gave another player");
  });
}

auto start_and_save(Crowd& crowd) {
  start_all(crowd);
  return for_every_player(crowd, [&](size_t index) {
    std::vector<std::byte> bytes(crowd.players[index]->saved_size());
    require(crowd.players[index]->save(bytes));
    return bytes;
  });
}

Result save(Crowd& crowd) {
  auto states = start_and_save(crowd);
  return time_each(crowd, [&](Player& player, size_t index) { require(player.save(states[index])); });
}

Result restore(Crowd& crowd) {
  const auto states = start_and_save(crowd);
  return time_each(crowd, [&](Player& player, size_t index) { require(player.restore(states[index])); });
}

Result reload(Crowd& crowd) {
  start_all(crowd);
  return time_each(crowd, [](Player& player, size_t) { require(player.reload()); });
}

constexpr anim::Capacity one_more_callback{.callbacks = anim::Capacity::built_in_callbacks + 1};

constexpr Scenario table[] = {
    {"play", "a tick, with one clip", mix<Role::play>},
    {"blend", "two clips at weights 0.3 and 0.7", mix<Role::blend>},
    {"crossfade", "in mid-fade between two running clips", mix<Role::fade>},
    {"additive", "a clip, and an additive slot at weight 0.5", mix<Role::add>},
    {"mixed", "60% play, 15% blend, 15% fade and 10% add; each frame one player in 60 starts other clips", mixed},
    {"own-struct", "play into plain structs of five floats", own_struct},
    {"callback-room", "play, with room for one callback more than a player has by itself", mix<Role::play>,
     one_more_callback},
    {"two-threads", "play, as a span on each of two threads", two_threads},
    {"masked", "a clip, and another in a layer with the mask `tips`", masked, {.layers = 1}},
    {"four-layers", "a clip, and four layers at strength 0.5", four_layers, {.layers = 4}},
    {"one-point", "a blend clip with one of its three points above weight 0", points<1>},
    {"two-points", "the same with two", points<2>},
    {"three-points", "the same with three", points<3>},
    {"set", "two-points, with a parameter of every player changed in every frame", set},
    {"world", "play, and every part's world transform", world<Role::play>},
    {"world-blend", "blend, and every part's world transform", world<Role::blend>},
    {"quads", "play, and Character::draw into one buffer", quads},
    {"vertices", "play, and one Mesh of all the characters", vertices},
    {"seek", "a seek to a random time", seek},
    {"start", "Player::play of another clip, with its pose", start_by_handle},
    {"start-by-name", "the same, by string", start_by_name},
    {"play-again", "Player::play of the clip that is playing, by Name", play_again},
    {"value", "Player::value", value},
    {"sample", "Clip::sample at a random time", sample},
    {"find", "Stage::player, by string", find},
    {"save", "Player::save", save},
    {"restore", "Player::restore, with its pose", restore},
    {"reload", "Player::reload", reload},
};

}  // namespace

std::span<const Scenario> scenarios() { return table; }

}  // namespace bench
