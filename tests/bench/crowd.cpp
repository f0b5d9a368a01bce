#include "crowd.hpp"

#include <bit>
#include <cstdio>
#include <cstdlib>

namespace bench {
namespace {

std::size_t count_channels(anim::Clip clip) {
  std::vector<anim::Pose> poses(1 + clip.target_count());
  clip.sample({}, poses);
  std::size_t count = clip.value_count();
  for (const anim::Pose& pose : poses)
    count += static_cast<std::size_t>(std::popcount(pose.channels & anim::continuous_channels));
  return std::max<std::size_t>(count, 1);
}

}  // namespace

void require(anim::Status status) {
  if (status) return;
  std::fprintf(stderr, "refused: %s\n", status.message());
  std::exit(1);
}

Crowd::Crowd(anim::BankView blob, std::size_t count)
    : bank(blob),
      library(blob),
      nodes(count * (1 + blob.target_count()), {.sheet = {.frames = 16}}),
      channels_(count_channels(blob.clip_at(0))) {
  const anim::Capacity needs = bank.needs();
  const std::size_t room_size = needs.targets + needs.values > 0 ? needs.bytes() : 0;
  rooms_.resize(count * room_size);
  players.reserve(count);
  auto node = nodes.begin();
  for (std::size_t index = 0; index < count; ++index) {
    anim::Player& player = players.emplace_back(library);
    if (room_size > 0) require(player.reserve(needs, std::span(rooms_).subspan(index * room_size, room_size)));
    player.target(*node++);
    for (std::size_t target = 0; target < bank.target_count(); ++target)
      require(player.bind(bank.target_at(target), *node++));
    require(player.on(anim::any_event, [this] { ++events; }));
  }
}

void Crowd::play() {
  for (std::size_t index = 0; index < players.size(); ++index) {
    const anim::Clip clip = clip_for(index);
    require(players[index].play(clip, {.loop = anim::Loop::loop, .time = random_time(clip.duration())}));
  }
}

void Crowd::add_layer(anim::PlayOptions options) {
  options.slot = "layer";
  options.loop = anim::Loop::loop;
  for (std::size_t index = 0; index < players.size(); ++index) {
    const anim::Clip clip = clip_for(index, true);
    options.time = random_time(clip.duration());
    require(players[index].play(clip, options));
  }
}

double Crowd::checksum() const {
  double sum = 0;
  for (const anim::Node& node : nodes) {
    sum += double{node.x} + node.y + node.scale_x + node.scale_y + node.angle + node.alpha + node.color.r + node.frame;
  }
  return sum;
}

}  // namespace bench
