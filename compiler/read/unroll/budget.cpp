#include "read/unroll/budget.hpp"

#include <fmt/format.h>

namespace animc {

UnrollBudget::UnrollBudget(const Reading& reading) : reading_(reading), limit_(1'000'000 + reading.text.size() / 4) {}

void UnrollBudget::spend_keys(std::uint64_t count) {
  spent_ += count;
  if (spent_ <= limit_) return;
  reading_.report("limit", offset_,
                  fmt::format("with {}, this file unrolls to more than the limit of 1,000,000 keys plus one for every "
                              "4 bytes of the file",
                              quote(what_)));
  throw Spent{};
}

}  // namespace animc
