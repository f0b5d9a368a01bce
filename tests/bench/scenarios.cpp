#include "scenarios.hpp"

#include <atomic>
#include <string>
#include <thread>

namespace bench {
namespace {

using namespace std::chrono_literals;
using anim::Player;

double tick(Crowd& crowd) {
  return crowd.time([&] { anim::advance(crowd.players, frame_time); });
}

/// Times `action(player, index)` on every player.
template <class Action>
double each(Crowd& crowd, Action action) {
  return crowd.time([&] {
    for (std::size_t index = 0; index < crowd.players.size(); ++index) action(crowd.players[index], index);
  });
}

template <class Make>
auto for_every_player(const Crowd& crowd, Make make) {
  std::vector<decltype(make(0))> items;
  items.reserve(crowd.players.size());
  for (std::size_t index = 0; index < crowd.players.size(); ++index) items.push_back(make(index));
  return items;
}

double blend(Crowd& crowd) {
  for (Player& player : crowd.players) require(player.weight(anim::base_slot, 0.3F));
  crowd.add_layer({.weight = 0.7F});
  return tick(crowd);
}

double seek(Crowd& crowd) {
  const auto durations = for_every_player(crowd, [&](std::size_t index) { return crowd.clip_for(index).duration(); });
  return each(crowd, [&](Player& player, std::size_t index) { player.seek(crowd.random_time(durations[index])); });
}

double advance_each(Crowd& crowd) {
  return each(crowd, [](Player& player, std::size_t) { player.advance(frame_time); });
}

double two_threads(Crowd& crowd) {
  const std::span<Player> all = crowd.players;
  std::size_t other_events = 0;
  for (Player& player : all.subspan(all.size() / 2))
    require(player.off(anim::any_event).on(anim::any_event, [&] { ++other_events; }));
  std::atomic<bool> has_job = false, is_done = false;
  std::thread worker([&] {
    while (!is_done) {
      if (!has_job) continue;
      anim::advance(all.subspan(all.size() / 2), frame_time);
      has_job = false;
    }
  });
  const double nanoseconds = crowd.time([&] {
    has_job = true;
    anim::advance(all.first(all.size() / 2), frame_time);
    while (has_job) continue;
  });
  is_done = true;
  worker.join();
  crowd.events += other_events;
  return nanoseconds;
}

double crossfade(Crowd& crowd) {
  for (std::size_t index = 0; index < crowd.players.size(); ++index)
    require(crowd.players[index].crossfade(crowd.clip_for(index, true), 24h));
  return tick(crowd);
}

double additive(Crowd& crowd) {
  crowd.add_layer({.weight = 0.5F, .additive = true});
  return tick(crowd);
}

struct Sprite {
  double x = 0, y = 0;
  float angle = 0, scale_x = 1, scale_y = 1, alpha = 1;
  anim::Color color;
  int frame = 0;
};

double own_struct(Crowd& crowd) {
  std::vector<Sprite> sprites(crowd.nodes.size());
  auto sprite = sprites.begin();
  for (Player& player : crowd.players) {
    player.target(*sprite++);
    for (std::size_t target = 0; target < crowd.bank.target_count(); ++target)
      require(player.bind(crowd.bank.target_at(target), *sprite++));
  }
  return tick(crowd);
}

double play_by_handle(Crowd& crowd) {
  const auto clips = for_every_player(crowd, [&](std::size_t index) { return crowd.clip_for(index); });
  return each(crowd, [&](Player& player, std::size_t index) { require(player.play(clips[index], {.restart = true})); });
}

double play_by_name(Crowd& crowd) {
  const auto names =
      for_every_player(crowd, [&](std::size_t index) { return std::string(crowd.clip_for(index).name().text()); });
  return each(crowd, [&](Player& player, std::size_t index) { require(player.play(names[index], {.restart = true})); });
}

double play_again(Crowd& crowd) {
  const auto names = for_every_player(crowd, [&](std::size_t index) { return crowd.clip_for(index).name(); });
  return each(crowd, [&](Player& player, std::size_t index) { require(player.play(names[index])); });
}

double value(Crowd& crowd) {
  const auto names = for_every_player(crowd, [&](std::size_t index) { return crowd.clip_for(index).value_at(0); });
  return each(crowd,
              [&](const Player& player, std::size_t index) { crowd.nodes[index].x = player.value(names[index]); });
}

double sample(Crowd& crowd) {
  std::vector<anim::Pose> poses(1 + crowd.bank.target_count()), values(crowd.bank.value_count());
  const auto clips = for_every_player(crowd, [&](std::size_t index) { return crowd.clip_for(index); });
  return each(crowd, [&](Player&, std::size_t index) {
    clips[index].sample(crowd.random_time(clips[index].duration()), poses, values);
  });
}

/// Runs `timed(stage, names)` on a stage that has taken the crowd's players over.
template <class Timed>
double on_stage(Crowd& crowd, Timed timed) {
  std::vector<Player> players(crowd.players.size() + 1);
  std::vector<anim::Stage::Seat> seats(players.size());
  anim::Stage stage(crowd.library, players, seats);
  const auto names = for_every_player(crowd, [](std::size_t index) { return "player" + std::to_string(index); });
  for (std::size_t index = 0; index < names.size(); ++index)
    *stage.player(names[index]) = std::move(crowd.players[index]);
  return timed(stage, names);
}

double stage_tick(Crowd& crowd) {
  return on_stage(crowd, [&](anim::Stage& stage, const auto&) { return crowd.time([&] { stage.tick(frame_time); }); });
}

double stage_find(Crowd& crowd) {
  return on_stage(crowd, [&](anim::Stage& stage, const auto& names) {
    return each(crowd, [&](Player&, std::size_t index) { crowd.events += stage.player(names[index])->slot_count(); });
  });
}

auto saved_states(const Crowd& crowd) {
  return for_every_player(crowd, [&](std::size_t index) {
    std::vector<std::byte> bytes(crowd.players[index].saved_size());
    require(crowd.players[index].save(bytes));
    return bytes;
  });
}

double save(Crowd& crowd) {
  auto states = saved_states(crowd);
  return each(crowd, [&](const Player& player, std::size_t index) { require(player.save(states[index])); });
}

double restore(Crowd& crowd) {
  const auto states = saved_states(crowd);
  return each(crowd, [&](Player& player, std::size_t index) { require(player.restore(states[index])); });
}

double reload(Crowd& crowd) {
  return each(crowd, [](Player& player, std::size_t) { require(player.reload()); });
}

constexpr Scenario table[] = {
    {"play", "one tick of all players", tick},
    {"blend", "the same, with two clips at weights 0.3 and 0.7", blend},
    {"seek", "a seek to a random time", seek},
    {"advance-each", "Player::advance on each in turn", advance_each},
    {"two-threads", "a tick split over two threads", two_threads},
    {"crossfade", "a tick in mid-fade", crossfade},
    {"additive", "a tick with an additive layer", additive},
    {"own-struct", "a tick into a game's own node struct", own_struct},
    {"stage-tick", "Stage::tick", stage_tick},
    {"stage-find", "Stage::player, by string", stage_find},
    {"play-by-handle", "a restart, with its pose", play_by_handle},
    {"play-by-name", "the same, by string", play_by_name},
    {"play-again", "play of the clip that is playing, by Name", play_again},
    {"value", "a look-up of the clip's first value", value},
    {"sample", "Clip::sample at a random time", sample},
    {"save", "Player::save", save},
    {"restore", "Player::restore, with its pose", restore},
    {"reload", "Player::reload", reload},
};

}  // namespace

std::span<const Scenario> scenarios() { return table; }

}  // namespace bench
