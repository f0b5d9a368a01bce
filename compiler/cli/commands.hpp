// One function a command. Each gives the exit status, or throws a UsageError.
#pragma once

#include <functional>
#include <span>
#include <string>

#include "cli/front_end.hpp"

namespace animc::cli {

struct BuildOptions {
  std::string output;
  std::string depfile;
  std::string depfile_tool;  ///< See `make_depfile`.
  std::string header, embed;
  std::string cpp_namespace;  ///< Of both headers. If empty, each takes one from its file's name.
  bool embed_images = false;
  bool watch = false;

  /// Every file that a build writes. Those not asked for are empty.
  std::vector<std::string> outputs() const { return {output, depfile, header, embed}; }
};

int build(const SourceOptions& sources, const BuildOptions& options);
/// Calls `build_once`, which writes `outputs`, now and after every change to a file that it read. It never returns.
int watch(const SourceOptions& sources, std::span<const std::string> outputs, const std::function<int()>& build_once);
int check(const SourceOptions& sources);
int dump(const SourceOptions& sources);
int preview(const SourceOptions& sources, const BuildOptions& options);

}  // namespace animc::cli
