// The commands that take a BLOB. Each gives the exit status, or throws a UsageError.
#pragma once

#include <optional>
#include <string>

#include "anim/bank.hpp"

namespace animc::cli {

/// Says what is wrong with a faulty blob, and gives nothing. Throws a UsageError if the file cannot be read.
std::optional<anim::Bank> open_blob(const std::string& path);

int info(const std::string& blob_path);
int run(const std::string& blob_path, const std::string& script_path);

}  // namespace animc::cli
