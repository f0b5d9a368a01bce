#include "sample/node_channels.hpp"

namespace anim::detail {
namespace {

constexpr std::array<float, 4> four(float number) { return {number, number, number, number}; }

}  // namespace

constinit const Bounds bounds{four(std::numeric_limits<float>::lowest()), four(std::numeric_limits<float>::max()),
                              four(255), four(half_up)};

}  // namespace anim::detail
