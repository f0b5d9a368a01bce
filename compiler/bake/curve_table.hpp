// Bakes each ease of a build once.
#pragma once

#include <array>
#include <cstdint>
#include <unordered_map>
#include <vector>

#include "bake/bake.hpp"
#include "bake/stages.hpp"

namespace animc {

/// Most eases fit the blob's table of equal pieces. The others play as stages or, failing that, as pieces of each
/// segment's own.
struct BakedEase {
  bool in_table = true;
  std::uint16_t curve = 0;    ///< Its place in the table.
  std::vector<Piece> pieces;  ///< If it is neither in the table nor `steps(n)`.
  std::vector<Stage> stages = {};
};

/// How densely a fit must check an ease.
double check_density(const Ease* ease);

class CurveTable {
 public:
  explicit CurveTable(std::vector<BakeFault>& faults);

  /// Curves take their places in order of first use. One that cannot be baked is reported, and counts as linear.
  const BakedEase& operator[](const Ease* ease) {
    Recent& recent = recent_[reinterpret_cast<std::uintptr_t>(ease) / alignof(std::max_align_t) % recent_.size()];
    if (recent.baked == nullptr || recent.ease != ease) recent = {ease, &find_or_bake(ease)};
    return *recent.baked;
  }

  /// Four for each piece, and 44 pieces for each curve.
  const std::vector<float>& coefficients() const { return coefficients_; }

 private:
  struct Recent {
    const Ease* ease = nullptr;
    const BakedEase* baked = nullptr;
  };

  const BakedEase& find_or_bake(const Ease* ease);
  BakedEase bake(const Ease& ease);

  std::vector<BakeFault>& faults_;
  std::unordered_map<const Ease*, BakedEase> baked_;
  std::array<Recent, 512> recent_{};
  std::vector<float> coefficients_;
  int stagings_left_ = 24;  ///< Each takes milliseconds, and places in the table that one curve would serve.
};

}  // namespace animc
