// Times one crowd through C++ and through the C API, turn about, in CPU time: c_api_bench BLOB PLAYERS
// tests/wasm/bench.mjs plays the same crowd in WebAssembly.
#include <anim/anim.h>

#include <algorithm>
#include <anim/anim.hpp>
#include <cstdio>
#include <cstdlib>
#include <ctime>
#include <vector>

namespace {

constexpr double frame_ms = 1000.0 / 60;
constexpr int rounds = 60, frames_in_a_round = 15;

/// Both sides advance the very same players, so that they meet the same caches.
struct Crowd {
  std::vector<std::vector<std::byte>> memory;
  std::vector<std::vector<anim_node>> nodes;
  std::vector<anim_player*> players;

  bool add(const anim_clip* clip, double start) {
    anim_capacity capacity;
    anim_player* player = nullptr;
    if (anim_clips_needs(&clip, 1, &capacity) != ANIM_OK) return false;
    auto& bytes = memory.emplace_back(anim_player_size(&capacity));
    if (anim_player_create(bytes.data(), bytes.size(), nullptr, &capacity, &player) != ANIM_OK) return false;
    auto& own = nodes.emplace_back(capacity.targets + 1);
    for (std::size_t index = 0; index < own.size(); ++index) {
      anim_node_init(&own[index]);
      anim_bind(player, index == 0 ? nullptr : anim_clip_name(clip, ANIM_TARGETS, index - 1), &own[index]);
    }
    players.push_back(player);
    const anim_options options{.time = start, .loop = ANIM_LOOP};
    return anim_play(player, nullptr, clip, &options) == ANIM_OK;
  }
};

template <class Tick>
double nanoseconds_a_frame(Tick tick) {
  const auto start = std::clock();
  for (int frame = 0; frame < frames_in_a_round; ++frame) tick();
  return 1e9 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC / frames_in_a_round;
}

}  // namespace

int main(int argc, char** argv) {
  anim_bank bank{};
  const long count = argc == 3 ? std::strtol(argv[2], nullptr, 10) : 0;
  if (count <= 0 || anim_bank_open(&bank, argv[1], 0) != ANIM_OK || anim_bank_count(&bank, ANIM_CLIPS) == 0) {
    std::fprintf(stderr, "usage: c_api_bench BLOB PLAYERS\n%s\n", anim_bank_message(&bank));
    return 2;
  }
  Crowd crowd;
  std::vector<anim::Player*> in_cpp;
  for (std::size_t index = 0; index < static_cast<std::size_t>(count); ++index) {
    const char* name = anim_bank_name(&bank, ANIM_CLIPS, index % anim_bank_count(&bank, ANIM_CLIPS));
    if (!crowd.add(anim_bank_clip(&bank, name), static_cast<double>(index * 37 % 1000))) return 1;
    in_cpp.push_back(reinterpret_cast<anim::Player*>(crowd.players.back()));
  }

  double cpp = 1e300, c = 1e300;
  for (int round = 0; round < rounds; ++round) {
    cpp = std::min(cpp, nanoseconds_a_frame([&] { anim::advance(in_cpp, anim::Milliseconds(frame_ms)); }));
    c = std::min(
        c, nanoseconds_a_frame([&] { anim_advance_all(crowd.players.data(), in_cpp.size(), frame_ms, nullptr); }));
  }
  const auto players = static_cast<double>(count);
  std::printf("ns for each player and frame: C++ %.1f, C %.1f, ratio %.3f\n", cpp / players, c / players, c / cpp);
  anim_bank_close(&bank);
}
