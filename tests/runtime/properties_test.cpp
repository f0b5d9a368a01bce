// What must hold for any sequence of calls. ANIMC_SEEDS=10000 tries more of them than the default.
#include "support/properties.hpp"

#include <cstdlib>
#include <sstream>

#include "support/catch.hpp"
#include "support/digest.hpp"

namespace anim::test {
namespace {

/// Empty if the property holds.
std::string failure_of(const Property& property, unsigned seed) {
  try {
    property.check(Choices(random_bytes(seed, 400)));
    return {};
  } catch (const std::exception& error) {
    return error.what();
  }
}

TEST_CASE("random calls keep every property") {
  const char* wanted = std::getenv("ANIMC_SEEDS");
  const unsigned long seeds = wanted != nullptr ? std::stoul(wanted) : 100;
  for (const Property& property : properties) {
    unsigned seed = 0;
    while (seed < seeds && failure_of(property, seed).empty()) ++seed;

    std::ostringstream calls;
    if (seed < seeds) {
      trace = &calls;
      const std::string failure = failure_of(property, seed);
      calls << failure;
      trace = nullptr;
    }
    INFO(property.name << " with seed " << seed << ":\n" << calls.str());
    CHECK(seed == seeds);
  }
}

}  // namespace
}  // namespace anim::test
