// Each folder here was written by a release, and never changes. Every later release must play it the same.
#include <nlohmann/json.hpp>
#include <sstream>

#include "anim/anim.hpp"
#include "pipeline/files.hpp"
#include "run/script_player.hpp"
#include "support/catch.hpp"

namespace {

const std::string frozen = ANIMC_SOURCE_DIR "/tests/frozen/";

std::string contents(const std::string& path) { return animc::read_file(frozen + path, 1U << 20).value(); }

/// Version 1 left the change of an additive slot on the node when `play` dropped the slot. It is now taken off, which
/// shows in the three lines of v1/playback.jsonl that follow such a call.
nlohmann::json corrected(nlohmann::json line) {
  constexpr double left_behind = -0.5237836837768555;
  const nlohmann::json::json_pointer angle("/targets/arm/angle");
  if (line.value(angle, 0.0) == left_behind && line.at("clips") == nlohmann::json{"glide"}) line[angle] = 0;
  return line;
}

/// Later releases print more fields, and every field of the frozen lines must still have the same bits.
void check_playback(anim::BankView bank, const std::string& script, const std::string& state_file,
                    const std::string& playback_file) {
  const std::string state = contents(state_file);
  const auto saved = std::as_bytes(std::span(state));
  std::istringstream playback(contents(playback_file));
  std::string expected;
  const auto compare = [&](const std::string& line) {
    REQUIRE(std::getline(playback, expected));
    const auto printed = nlohmann::json::parse(line), wanted = corrected(nlohmann::json::parse(expected));
    CHECK_FALSE(printed.contains("refused"));
    const auto fields = printed.flatten(), wanted_fields = wanted.flatten();
    for (const auto& field : wanted_fields.items()) {
      INFO(field.key() << " at " << printed.at("total") << " ms");
      CHECK(fields.value(field.key(), nlohmann::json("missing")) == field.value());
    }
    for (const char* list : {"clips", "events", "finished", "values"})
      CHECK(printed.at(list).size() == wanted.at(list).size());
  };
  animc::run_script(bank, contents(script), compare, {saved.begin(), saved.end()});
  CHECK_FALSE(std::getline(playback, expected));
}

}  // namespace

TEST_CASE("the blob and the saved states of version 1 play as they did") {
  const auto bank = anim::Bank::open((frozen + "v1/anim.bin").c_str(), {.wide_vectors = GENERATE(true, false)});
  REQUIRE(bank);
  CHECK(bank->format_version() == 1);
  check_playback(*bank, "v1/script.json", "v1/state.bin", "v1/playback.jsonl");
  for (const std::string name : {"additive", "fading", "finished", "frozen-fade", "paused-blend", "queued"}) {
    INFO(name);
    check_playback(*bank, "v1-states/script.json", "v1-states/" + name + ".bin", "v1-states/" + name + ".jsonl");
  }
}

TEST_CASE("the blob and the saved states of version 2 play as they did") {
  const auto bank = anim::Bank::open((frozen + "v2/anim.bin").c_str(), {.wide_vectors = GENERATE(true, false)});
  REQUIRE(bank);
  CHECK(bank->format_version() == 2);
  for (const std::string name : {"fades", "layers", "blends", "windows", "character"}) {
    INFO(name);
    const std::string script = name == "character" ? "v2/character-script.json" : "v2/script.json";
    check_playback(*bank, script, "v2/" + name + ".bin", "v2/" + name + ".jsonl");
  }
}
