// A blob -> C++ headers. They are plain ASCII, and depend on nothing but the blob and the namespace.
#pragma once

#include <string>
#include <string_view>

#include "anim/bank.hpp"

namespace animc {

/// An `anim::Name` constant for each clip, event, hook, value and target, and the `anim::Capacity` that they need.
std::string names_header(anim::BankView bank, std::string_view cpp_namespace);

/// The blob's bytes as an aligned array, and a function that opens them.
std::string embedded_header(const anim::Bank& bank, std::string_view cpp_namespace);

}  // namespace animc
