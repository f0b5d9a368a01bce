// Times the runtime through its public API.
#include <charconv>
#include <cstdio>

#include "scenarios.hpp"

namespace {

int usage() {
  std::fputs(
      "usage: anim_bench BLOB SCENARIO PLAYERS [baseline-vectors]   nanoseconds for each player and frame\n"
      "       anim_bench BLOB open                                  milliseconds to map and verify\n\n",
      stderr);
  for (const bench::Scenario& scenario : bench::scenarios())
    std::fprintf(stderr, "  %-16s%s\n", scenario.name.data(), scenario.description.data());
  return 2;
}

int time_open(const char* path) {
  double best = 1e18;
  for (int repetition = 0; repetition < 15; ++repetition) {
    const auto began = std::chrono::steady_clock::now();
    const auto bank = anim::Bank::open(path);
    best = std::min(best, anim::Milliseconds(std::chrono::steady_clock::now() - began).count());
    if (!bank) return 1;
  }
  std::printf("{\"ms\": %.3f}\n", best);
  return 0;
}

}  // namespace

int main(int argc, char** argv) {
  const std::vector<std::string_view> arguments(argv + 1, argv + argc);
  if (arguments.size() < 2) return usage();
  const bool wide_vectors = arguments.back() != "baseline-vectors";
  const auto bank = anim::Bank::open(argv[1], {.wide_vectors = wide_vectors});
  if (!bank) {
    std::fprintf(stderr, "%s: %s\n", argv[1], bank.error().message());
    return 2;
  }
  if (arguments.size() == 2 && arguments[1] == "open") return time_open(argv[1]);

  const auto scenario = std::ranges::find(bench::scenarios(), arguments[1], &bench::Scenario::name);
  if (scenario == bench::scenarios().end() || arguments.size() != (wide_vectors ? 3U : 4U)) return usage();
  std::size_t players = 0;
  const char* end = arguments[2].data() + arguments[2].size();
  if (std::from_chars(arguments[2].data(), end, players).ptr != end || players == 0 || bank->clip_count() == 0)
    return usage();

  bench::Crowd crowd(*bank, players);
  crowd.play();
  const double nanoseconds = scenario->run(crowd);
  std::printf("{\"ns\": %.1f, \"events\": %zu, \"checksum\": %g}\n", nanoseconds, crowd.events, crowd.checksum());
}
