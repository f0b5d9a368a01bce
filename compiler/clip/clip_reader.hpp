// One clip's tree -> its model, but for what depends on other clips' names.
#pragma once

#include <optional>

#include "clip/keys.hpp"

namespace animc {

/// How much the derived clips of one build may inherit in all. A key counts 32 bytes.
inline constexpr std::size_t max_inherited_bytes = std::size_t{64} << 20;

struct ClipDraft {
  Clip clip;              ///< Its `place` is that of its name.
  bool is_sound = false;  ///< It has a duration, so other clips can be made from it.
  bool has_own_loop = false;
  std::optional<Place> next_place;  ///< Empty unless it has a `next` of its own.
};

class ClipReader {
 public:
  explicit ClipReader(std::vector<NameUse>& sheet_uses) : keys_(eases_, sheet_uses) {}

  /// Reads a clip with a duration, or a blend. `spec` is an object.
  void read(const Checker& check, const Node& spec, ClipDraft& draft);

  /// Reads a clip that extends `base`. Without one, which is a fault already, it only looks for further faults.
  void read_derived(const Checker& check, const Node& spec, const Clip* base, ClipDraft& draft);

  /// The eases that the clips' keys point to. The reader cannot be used afterwards.
  std::vector<std::unique_ptr<const Ease>> take_eases() { return eases_.take_used(); }

 private:
  std::optional<Clip> inherit(const Checker& check, const Fields& fields, const Clip& base);
  void read_content(const Checker& check, const Fields& fields, std::optional<double> duration, ClipDraft& draft);

  EaseTable eases_;
  KeyReader keys_;
  std::size_t inherited_bytes_ = 0;
};

}  // namespace animc
