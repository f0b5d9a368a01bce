// A few bytes of an editor's file can stand for many keys. This keeps time and memory linear in the file's size.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>

#include "read/reader.hpp"

namespace animc {

class UnrollBudget {
 public:
  /// Thrown once the fault has been reported.
  struct Spent {};

  explicit UnrollBudget(const Reading& reading);

  /// Makes `what`, written at `offset`, the subject of the message if the budget runs out.
  void start(std::string_view what, std::uint32_t offset) {
    what_ = what;
    offset_ = offset;
  }
  void spend_keys(std::uint64_t count);
  /// For text that is read or copied once for each use of it.
  void spend_bytes(std::size_t count) { spend_keys(1 + count / bytes_per_key); }

 private:
  static constexpr std::size_t bytes_per_key = 32;

  const Reading& reading_;
  std::uint64_t limit_;
  std::uint64_t spent_ = 0;
  std::string_view what_;
  std::uint32_t offset_ = 0;
};

}  // namespace animc
