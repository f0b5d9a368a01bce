// What all the commands that take SOURCE... share.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "pipeline/compile.hpp"

namespace animc::cli {

inline constexpr int success = 0, faulty_input = 1, wrong_call = 2;

struct SourceOptions {
  std::vector<std::string> arguments;
  std::vector<std::string> excluded;
  std::string format = "text";
  bool strict = false;
};

/// Compiles, and shows progress on a terminal if that takes long. The result lasts until the next call. The last one is
/// left for the system to free, which does that far faster.
const Compilation& compile_sources(const Inputs& inputs, ImageStorage images = ImageStorage::name);

/// What `compile_sources` gave last.
const Compilation& latest_compilation();

int exit_status(const Compilation& compilation, const SourceOptions& options);

/// Prints the faults in the chosen format, and gives the exit status.
int report(const Compilation& compilation, const SourceOptions& options);

/// Such as "12 clips, 2 sheets, 1 rig".
std::string contents_of(const ClipSet& set);

/// Prints a line for people: on standard output, unless a report for programs is there.
void announce(const SourceOptions& options, std::string_view line);

/// Prints "animc: error: ...".
void complain(std::string_view message);

}  // namespace animc::cli
