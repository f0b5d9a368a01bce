#pragma once

#include <utility>
#include <vector>

namespace animc {

/// While this lives, Ctrl+C and its like wait. Its destructor then lets them end the program.
class DeferredInterruptions {
 public:
  DeferredInterruptions();
  ~DeferredInterruptions();
  DeferredInterruptions(const DeferredInterruptions&) = delete;
  DeferredInterruptions& operator=(const DeferredInterruptions&) = delete;

  bool has_come() const;

 private:
  std::vector<std::pair<int, void (*)(int)>> old_handlers_;  // By signal.
};

}  // namespace animc
