// A blob -> C++ headers. They are plain ASCII, and depend on nothing but the blob and the namespace.
#pragma once

#include <string>
#include <string_view>

#include "anim/bank.hpp"

namespace animc {

/// An `anim::Name` constant for each name that a game passes to the runtime or gets from it, in a namespace for each
/// kind, and the `anim::Capacity` that the clips need.
std::string names_header(anim::BankView bank, std::string_view cpp_namespace);

/// The blob's bytes as an aligned array, and a function that opens them.
std::string embedded_header(const anim::Bank& bank, std::string_view cpp_namespace);

}  // namespace animc
