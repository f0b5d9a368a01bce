#include "cli/progress.hpp"

#include <fmt/format.h>

#include <chrono>

#include "pipeline/files.hpp"

namespace animc::cli {

Progress::Progress(std::size_t file_count)
    : painter_(std::async(std::launch::async, &Progress::show, this, done_.get_future(), file_count)) {}

Progress::~Progress() {
  done_.set_value();
  painter_.wait();
}

void Progress::show(const std::future<void>& done, std::size_t file_count) const {
  using namespace std::chrono_literals;
  const auto start = std::chrono::steady_clock::now();
  if (done.wait_for(1s) == std::future_status::ready) return;
  do {
    const std::chrono::duration<double> elapsed = std::chrono::steady_clock::now() - start;
    write_error(fmt::format("\ranimc: compiling, file {} of {}, {:.1f} s\x1b[K", files_begun_.load(), file_count,
                            elapsed.count()));
  } while (done.wait_for(100ms) != std::future_status::ready);
  write_error("\r\x1b[K");
}

}  // namespace animc::cli
