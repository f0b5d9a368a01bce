#pragma once

#include <fmt/format.h>
#include <sys/wait.h>

#include <cstdlib>
#include <filesystem>
#include <random>

#include "pipeline/files.hpp"
#include "support/sources.hpp"

namespace animc::test {

inline constexpr const char* plain_clip = "{duration: 100}";

/// A folder that lasts for one test, and a shell in it that knows `animc`.
class Workspace {
 public:
  struct Result {
    int status;
    std::string out, errors;
  };

  Workspace() { std::filesystem::create_directories(root_ / "work"); }
  ~Workspace() {
    std::error_code ignored;
    std::filesystem::remove_all(root_, ignored);
  }
  Workspace(const Workspace&) = delete;
  Workspace& operator=(const Workspace&) = delete;

  std::string path(const std::string& name) const { return root_ / "work" / name; }
  void write(const std::string& name, const std::string& text) const { write_file(path(name), text); }
  std::string read(const std::string& name) const { return read_file(path(name), max_source_bytes).value(); }

  Result run(const std::string& commands) const {
    const std::string line =
        fmt::format("PATH='{}':$PATH; cd '{}' && ({}\n) >../out 2>../errors",
                    std::filesystem::path(ANIMC_PROGRAM).parent_path().string(), path(""), commands);
    const int status = std::system(line.c_str());
    return {WEXITSTATUS(status), read("../out"), read("../errors")};
  }

 private:
  std::filesystem::path root_ =
      std::filesystem::temp_directory_path() / fmt::format("animc-test-{:x}", std::random_device()());
};

}  // namespace animc::test
