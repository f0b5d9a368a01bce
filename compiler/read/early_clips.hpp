#pragma once

#include <future>
#include <vector>

#include "read/literal.hpp"
#include "read/reader.hpp"

namespace animc {

/// Adds the clips of an array or a map while the file is still being parsed: in order, a batch at a time, on a second
/// thread. So a large file's tree is never held whole. Until `finish`, the reading is not the caller's to use.
class EarlyClips : public LiteralParser::Consumer {
 public:
  explicit EarlyClips(const Reading& reading) : reading_(reading) {}

  /// For the parser to build in.
  Tree& tree() { return filling_.tree; }
  bool take(const Node* key, const Node& value) override;
  /// Adds the clips that are still waiting.
  void finish();
  bool took_any() const { return took_any_; }

 private:
  struct Batch {
    Tree tree;
    std::vector<Member> clips;     ///< In an array, their keys are undefined.
    bool is_needed_later = false;  ///< The tree also holds parts that were not taken.
  };

  void add_clips_of(Batch& batch) const;
  void wait_for_adder();

  const Reading& reading_;
  Batch filling_, adding_;
  std::vector<Tree> kept_;
  bool took_any_ = false;
  std::future<void> adder_;  // Last, so that its destructor waits while the rest still exists.
};

}  // namespace animc
