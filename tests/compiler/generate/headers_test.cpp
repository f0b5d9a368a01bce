#include "generate/headers.hpp"

#include <algorithm>
#include <map>
#include <random>
#include <set>

#include "embedded.hpp"
#include "generate/identifier.hpp"
#include "pipeline/files.hpp"
#include "support/catch.hpp"

namespace animc {
namespace {

std::map<std::string, std::string> meanings(const std::set<std::string>& texts) {
  const std::vector<anim::Name> names(texts.begin(), texts.end());
  const std::vector<std::string> identifiers = distinct_identifiers(names);
  std::map<std::string, std::string> by_identifier;
  for (std::size_t index = 0; index < names.size(); ++index) by_identifier[identifiers[index]] = names[index].text();
  return by_identifier;
}

TEST_CASE("adding names keeps identifiers distinct, and never gives one another meaning") {
  const std::vector<std::string> parts = {"a", "A", "_", "/", "n", "1", "if", "é", "u0301", "\u0301", "unnamed"};
  std::mt19937 random(1);
  std::set<std::string> texts;
  std::map<std::string, std::string> ever;
  for (int round = 0; round < 300; ++round) {
    std::string text;
    for (auto count = 1 + random() % 3; count > 0; --count) text += parts[random() % parts.size()];
    // The hardest new name is one that is spelt like a present identifier.
    if (round % 3 == 2) text = std::next(ever.begin(), static_cast<int>(random() % ever.size()))->first;
    texts.insert(text);
    const auto now = meanings(texts);
    REQUIRE(now.size() == texts.size());
    for (const auto& [identifier, meaning] : now) {
      REQUIRE(ever.emplace(identifier, meaning).first->second == meaning);
      REQUIRE(identifier.find("__") == std::string::npos);
    }
  }
}

TEST_CASE("macros of other platforms are avoided too") {
  CHECK(identifier_for("Near") == "near_");
  CHECK(identifier_for("ico2") == "ico2_");
  CHECK(identifier_for("ico") == "ico");
}

TEST_CASE("a namespace keeps clear of the C library's names, which a constant may have") {
  CHECK(namespace_for("Time") == "time_");
  CHECK(namespace_for("timer") == "timer");
  CHECK(identifier_for("time") == "time");
  CHECK(!is_namespace_name("time::names"));
  CHECK(is_namespace_name("game::time"));
}

TEST_CASE("a namespace is identifiers and nothing else") {
  for (const char* good : {"names", "Game::v2::names"}) CHECK(is_namespace_name(good));
  for (const char* bad : {"", "::a", "a::", "a:b", "2d", "a::class", "a {", "a\n"}) CHECK(!is_namespace_name(bad));
}

TEST_CASE("headers are ASCII in lines that MSVC can take") {
  const auto bank = embedded::open();
  for (const std::string& text : {names_header(*bank, "a"), embedded_header(*bank, "a")}) {
    CHECK(std::all_of(text.begin(), text.end(), [](char c) { return c == '\n' || (c >= ' ' && c <= '~'); }));
    std::size_t longest = 0;
    for (std::size_t start = 0; start < text.size(); start = text.find('\n', start) + 1) {
      longest = std::max(longest, text.find('\n', start) - start);
    }
    CHECK(longest < 16'380);
  }
}

TEST_CASE("the embedded bytes are the blob's") {
  const auto file = anim::Bank::open("awkward.bin");
  REQUIRE(file);
  const auto bytes = std::as_bytes(std::span(embedded::bytes));
  CHECK(std::equal(bytes.begin(), bytes.end(), file->bytes().begin(), file->bytes().end()));
}

}  // namespace
}  // namespace animc
