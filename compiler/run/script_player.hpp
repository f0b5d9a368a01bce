// Plays the scripts of `animc run` through the real runtime.
#pragma once

#include <functional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

#include "anim/bank.hpp"

namespace animc {

/// A script that is not JSON, or has a step that is not a call.
class ScriptError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// Gives `print` one line of JSON for each step. Throws a ScriptError, before any line, if the script is faulty.
/// `saved` is what `restore` reads until a step has saved.
void run_script(anim::BankView bank, std::string_view script, const std::function<void(const std::string&)>& print,
                std::vector<std::byte> saved = {});

}  // namespace animc
