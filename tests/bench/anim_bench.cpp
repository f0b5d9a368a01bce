// Times the runtime through its public API.
#include <charconv>
#include <cstdio>

#include "scenarios.hpp"

namespace {

struct InterfaceOption {
  std::string_view name, description;
  bench::Interface through;
};

constexpr InterfaceOption interfaces[] = {
    {"span", "a tick is one anim::advance, with a listener on each player (the default)", bench::Interface::span},
    {"one-by-one", "a tick is Player::advance on each in turn", bench::Interface::one_by_one},
    {"stage", "a tick is Stage::tick", bench::Interface::stage},
    {"polled", "a tick is one anim::advance into an EventLog, with no listeners", bench::Interface::polled},
};

void describe(std::string_view name, std::string_view description) {
  std::fprintf(stderr, "  %-16s%s\n", name.data(), description.data());
}

int usage() {
  std::fputs(
      "usage: anim_bench BLOB SCENARIO PLAYERS [OPTION...]   nanoseconds for each player and frame, and bytes\n"
      "       anim_bench BLOB open                           milliseconds to map and verify\n"
      "\nScenarios:\n",
      stderr);
  for (const bench::Scenario& scenario : bench::scenarios()) describe(scenario.name, scenario.description);
  std::fputs("\nOptions:\n", stderr);
  for (const InterfaceOption& option : interfaces) describe(option.name, option.description);
  describe("sse2", "only the vectors that every processor of the platform has");
  return 2;
}

int time_open(const char* path) {
  double best = 1e18;
  for (int repetition = 0; repetition < 15; ++repetition) {
    const auto began = std::chrono::steady_clock::now();
    const auto bank = anim::Bank::open(path);
    best = std::min(best, anim::Milliseconds(std::chrono::steady_clock::now() - began).count());
    if (!bank) bench::fail(bank.error().message());
  }
  std::printf("{\"ms\": %.3f}\n", best);
  return 0;
}

}  // namespace

int main(int argc, char** argv) {
  const std::vector<std::string_view> arguments(argv + 1, argv + argc);
  if (arguments.size() == 2 && arguments[1] == "open") return time_open(argv[1]);
  if (arguments.size() < 3) return usage();

  const auto scenario = std::ranges::find(bench::scenarios(), arguments[1], &bench::Scenario::name);
  std::size_t players = 0;
  const char* end = arguments[2].data() + arguments[2].size();
  const bool is_count = std::from_chars(arguments[2].data(), end, players).ptr == end && players > 0;
  if (scenario == bench::scenarios().end() || !is_count) return usage();

  anim::OpenOptions open_options;
  bench::Interface through = bench::Interface::span;
  for (const std::string_view option : std::span(arguments).subspan(3)) {
    const auto* named = std::ranges::find(interfaces, option, &InterfaceOption::name);
    if (named != std::end(interfaces)) {
      through = named->through;
    } else if (option == "sse2") {
      open_options.wide_vectors = false;
    } else {
      return usage();
    }
  }

  const auto bank = anim::Bank::open(argv[1], open_options);
  if (!bank) bench::fail(bank.error().message());
  bench::Crowd crowd(*bank, players, scenario->extra, through);
  const bench::Result result = scenario->run(crowd);
  std::printf("{\"ns\": %.1f, \"bytes\": %zu, \"events\": %zu, \"frames\": %lld, \"checksum\": %.7g}\n",
              result.nanoseconds, crowd.bytes_per_player(), crowd.events, crowd.sum_of_frames(),
              result.checksum / static_cast<double>(players));
}
