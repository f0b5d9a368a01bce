#pragma once

#include <future>
#include <memory>

#include "read/literal.hpp"
#include "read/reader.hpp"

namespace animc {

/// Adds each clip of an array or a map as soon as it is parsed, so that a large file's tree is never held whole.
class EarlyClips : public LiteralParser::Consumer {
 public:
  explicit EarlyClips(const Reading& reading) : reading_(reading) {}

  /// Guesses where a clip ends near the middle of a large file, and has another thread read on from there. Its clips
  /// count only if the parser comes to that very seam and they have no fault, so a wrong guess changes no result.
  void start_second_half();

  bool take(const Node* key, const Node& value) override;
  std::uint32_t resume_at(LiteralParser::Seam seam) override;
  bool took_any() const { return took_any_; }

 private:
  std::uint32_t read_second_half();

  const Reading& reading_;
  bool took_any_ = false;

  LiteralParser::Seam middle_;
  Diagnostics second_faults_;
  std::unique_ptr<ClipSink> second_clips_;
  std::future<std::uint32_t> second_end_;  // Last, so that its destructor waits while the rest still exists.
};

}  // namespace animc
