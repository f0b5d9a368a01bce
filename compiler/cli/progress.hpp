#pragma once

#include <atomic>
#include <cstddef>
#include <future>

namespace animc::cli {

/// From its first second until it is destroyed, keeps a line on the terminal that says how far a build is.
class Progress {
 public:
  explicit Progress(std::size_t file_count);
  ~Progress();
  Progress(const Progress&) = delete;
  Progress& operator=(const Progress&) = delete;

  void next_file() { ++files_begun_; }

 private:
  void show(const std::future<void>& done, std::size_t file_count) const;

  std::atomic<std::size_t> files_begun_ = 0;
  std::promise<void> done_;
  std::future<void> painter_;
};

}  // namespace animc::cli
