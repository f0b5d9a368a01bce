// The rule that tells a build tool when to run animc again.
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace animc {

struct Depfile {
  std::string text;
  std::vector<std::string> left_out;  ///< The paths that the tool cannot express.
};

/// The names of the tools that a depfile can be written for. Each reads other characters in a path.
std::vector<std::string> depfile_tools();

/// `tool` is one of those, or empty for a rule that stops none of them. `own_path` is the depfile's, from the
/// working folder.
Depfile make_depfile(std::string_view tool, std::string_view own_path, std::string_view target,
                     std::span<const std::string> needed);

}  // namespace animc
