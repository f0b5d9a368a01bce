#include "mix/links.hpp"

namespace anim::detail {

std::uint32_t Links::look_up(std::uint32_t output) const {
  if (to_blend_ != nullptr) output = to_blend_[output];
  return output < row_size_ ? row_[output] : outputs_.find_output(program_, output);
}

}  // namespace anim::detail
