#include "crowd.hpp"

#include <bit>
#include <cstdio>
#include <cstdlib>

namespace bench {
namespace {

/// A repetition writes about two million channels, as the baseline's does. A player counts as at least ten.
std::size_t frames_per_repetition(anim::Clip clip, std::size_t players) {
  std::vector<anim::Pose> poses(1 + clip.target_count());
  clip.sample({}, poses);
  int channels = 0;
  for (const anim::Pose& pose : poses) channels += std::popcount(pose.channels & anim::continuous_channels);
  return std::max<std::size_t>(20, 2'000'000 / (players * static_cast<std::size_t>(std::max(channels, 10))));
}

}  // namespace

std::string name_of(std::size_t player) { return player == 0 ? "main" : "player" + std::to_string(player); }

void fail(const char* complaint) {
  std::fprintf(stderr, "anim_bench: %s\n", complaint);
  std::exit(1);
}

Crowd::Crowd(anim::BankView blob, std::size_t count, anim::Capacity extra, Interface through)
    : bank(blob), library(blob), interface_(through), start_steps_(count) {
  for (std::size_t index = 0; index < bank.clip_count(); ++index) {
    const anim::Clip clip = bank.clip_at(index);
    (clip.point_count() == 0 ? clips_ : blends_).push_back(clip);
  }
  require(!clips_.empty(), "the blob has no clips");
  frames_ = frames_per_repetition(clips_.front(), count);
  for (auto& pair : start_steps_) {
    for (int& step : pair) step = static_cast<int>(random_() % steps);
  }

  if (bank.rig_count() > 0) {
    make_characters(count, extra);
  } else {
    make_players(count, extra);
  }
  if (interface_ == Interface::polled) {
    log_buffer_.resize(count * (1 + clips_.front().event_count()));
  } else {
    for (anim::Player* player : players) require(player->on(anim::any_event, [this] { ++events; }));
  }
}

void Crowd::make_characters(std::size_t count, anim::Capacity extra) {
  require(interface_ != Interface::stage, "a stage holds no characters");
  const anim::Rig rig = bank.rig_at(0);
  const std::size_t size = rig.bytes(extra);
  rooms.resize(count * size);
  characters.reserve(count);
  for (std::size_t index = 0; index < count; ++index) {
    require(characters.emplace_back(library, rig, std::span(rooms).subspan(index * size, size), extra).status());
    players.push_back(&characters.back());
  }
}

void Crowd::make_players(std::size_t count, anim::Capacity extra) {
  anim::Capacity needs = bank.needs();
  needs.callbacks = extra.callbacks;
  needs.layers = extra.layers;
  const bool needs_room = needs.bytes() > anim::Capacity{}.bytes();
  const std::size_t size = needs_room ? needs.bytes() : 0;
  rooms.resize(count * size);

  plain_players.reserve(count);
  for (std::size_t index = 0; index < count; ++index) plain_players.emplace_back(library);
  if (interface_ == Interface::stage) {
    seats_.resize(count);
    stage.emplace(library, plain_players, seats_);
  }
  for (std::size_t index = 0; index < count; ++index) {
    players.push_back(stage ? stage->player(name_of(index)) : &plain_players[index]);
    if (needs_room) require(players.back()->reserve(needs, std::span(rooms).subspan(index * size, size)));
  }
  nodes.resize(count * (1 + bank.target_count()), {.sheet = {.frames = 16}});
  bind(nodes);
}

anim::Clip Crowd::blend_for(std::size_t player) const {
  require(!blends_.empty(), "this scenario needs a workload with +blends");
  return pick(blends_, player, 0);
}

anim::Ticks Crowd::start_time(std::size_t player, std::size_t rank) const {
  return clip_for(player, rank).duration() * start_steps_[player][rank % 2] / steps;
}

void Crowd::tick() {
  const anim::Time dt = frame_time;
  if (stage) {
    require(stage->tick(dt));
  } else if (interface_ == Interface::one_by_one) {
    for (anim::Player* player : players) require(player->advance(dt));
  } else if (interface_ == Interface::polled) {
    anim::EventLog log(log_buffer_);
    require(characters.empty() ? anim::advance(plain_players, dt, log) : anim::advance(characters, dt, log));
    for (const anim::LoggedEvent& event : log) events += event.kind == anim::Report::Kind::event ? 1 : 0;
  } else {
    require(characters.empty() ? anim::advance(plain_players, dt) : anim::advance(characters, dt));
  }
}

std::size_t Crowd::bytes_per_player() const {
  const std::size_t own = characters.empty() ? sizeof(anim::Player) : sizeof(anim::Character);
  return own + (rooms.size() + nodes.size() * sizeof(anim::Node)) / players.size();
}

long long Crowd::sum_of_frames() const {
  long long sum = 0;
  for (const anim::Node& node : nodes) sum += node.frame;
  for (const anim::Character& character : characters) {
    for (const anim::Part& part : character.parts()) sum += part.frame;
  }
  return sum;
}

}  // namespace bench
