// Each folder here was written by a release, and never changes. Every later release must play it the same.
#include <sstream>

#include "anim/anim.hpp"
#include "pipeline/files.hpp"
#include "script/script_player.hpp"
#include "support/catch.hpp"

namespace {

std::string contents(const std::string& path) { return animc::read_file(path, 1U << 20).value(); }

}  // namespace

TEST_CASE("the blob and the saved state of every released format play as they did") {
  const std::uint32_t version = GENERATE(1U);
  const std::string folder = ANIMC_SOURCE_DIR "/tests/frozen/v" + std::to_string(version) + "/";
  const auto bank = anim::Bank::open((folder + "anim.bin").c_str(), {.wide_vectors = GENERATE(true, false)});
  REQUIRE(bank);
  CHECK(bank->format_version() == version);

  const std::string state = contents(folder + "state.bin");
  const auto saved = std::as_bytes(std::span(state));
  std::istringstream playback(contents(folder + "playback.jsonl"));
  std::string expected;
  const auto compare = [&](const std::string& line) {
    REQUIRE(std::getline(playback, expected));
    CHECK(line == expected);
  };
  animc::run_script(*bank, contents(folder + "script.json"), compare, {saved.begin(), saved.end()});
  CHECK_FALSE(std::getline(playback, expected));
}
