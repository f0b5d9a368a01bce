// anim_bench BLOB SCENARIO PLAYERS prints the nanoseconds for each player and frame, through the public API.
#include <cstdio>
#include <cstdlib>
#include <map>
#include <string_view>

#include "crowd.hpp"

namespace bench {
namespace {

double tick(Crowd& crowd) {
  return crowd.time([&] { anim::advance(crowd.players, frame_time); });
}

double blend(Crowd& crowd) {
  for (anim::Player& player : crowd.players) require(player.weight(anim::base_slot, 0.3F));
  crowd.add_layer({.weight = 0.7F});
  return tick(crowd);
}

double seek(Crowd& crowd) {
  std::vector<anim::Ticks> durations;
  for (const anim::Player& player : crowd.players) durations.push_back(player.clip().duration());
  return crowd.time([&] {
    for (std::size_t index = 0; index < durations.size(); ++index)
      crowd.players[index].seek(crowd.random_time(durations[index]));
  });
}

double advance_each(Crowd& crowd) {
  return crowd.time([&] {
    for (anim::Player& player : crowd.players) player.advance(frame_time);
  });
}

const std::map<std::string_view, double (*)(Crowd&)> scenarios = {
    {"play", tick}, {"blend", blend}, {"seek", seek}, {"advance-each", advance_each}};

}  // namespace
}  // namespace bench

int main(int argc, char** argv) {
  const auto scenario = argc == 4 ? bench::scenarios.find(argv[2]) : bench::scenarios.end();
  const auto bank = anim::Bank::open(argv[1]);
  bench::Crowd crowd(*bank, std::strtoul(argv[3], nullptr, 10));
  crowd.play();
  const double nanoseconds = scenario->second(crowd);
  std::printf("{\"ns\": %.1f, \"events\": %zu, \"checksum\": %g}\n", nanoseconds, crowd.events, crowd.checksum());
}
