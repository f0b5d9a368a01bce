// Replaces several files together. Each is first written as a draft beside its place, and only then are all renamed.
#include <fmt/format.h>

#include <algorithm>
#include <deque>
#include <random>
#include <vector>

#include "pipeline/files.hpp"
#include "pipeline/interruptions.hpp"
#include "pipeline/os.hpp"

namespace animc {
namespace {

namespace fs = std::filesystem;

/// As on Linux. A longer chain of links is taken for a cycle.
constexpr int max_links = 40;

fs::path temporary_beside(const fs::path& file) {
  std::random_device random;
  return fs::path(file).replace_filename(fmt::format(".animc-{:08x}{:08x}.tmp", random(), random()));
}

/// The replacement of one file. Its steps throw a UsageError, and its destructor removes whatever they left over.
class Replacement {
 public:
  explicit Replacement(std::string_view path) : path_(path), file_(written_file(path)) {}
  Replacement(const Replacement&) = delete;
  Replacement& operator=(const Replacement&) = delete;
  ~Replacement() {
    for (const fs::path* leftover : {&draft_, &backup_}) {
      if (!leftover->empty()) os::remove(*leftover);
    }
    std::error_code ignored;  // A folder that holds a finished file stays.
    for (const fs::path& folder : new_folders_) fs::remove(folder, ignored);
  }

  void write_draft(std::span<const std::byte> bytes) {
    create_folder(file_.parent_path());
    draft_ = temporary_beside(file_);
    check(write_in_place(draft_, bytes));
    std::error_code ignored;
    const fs::file_status old = fs::status(file_, ignored);
    if (fs::exists(old)) fs::permissions(draft_, old.permissions(), ignored);
  }

  /// Makes `undo` possible.
  void back_up() {
    std::error_code error;
    const fs::file_time_type time = fs::last_write_time(file_, error);
    if (error) return;  // There is no old file.
    backup_ = temporary_beside(file_);
    fs::copy_file(file_, backup_, error);
    check(error);
    fs::last_write_time(backup_, time, error);
  }

  void commit() { check(os::replace(draft_, file_)); }

  void undo() {
    if (backup_.empty()) return os::remove(file_);
    static_cast<void>(os::replace(backup_, file_));  // The failure that led here is the one to report.
  }

 private:
  void check(std::error_code error) const {
    if (error) throw file_error("write", path_, error);
  }

  void create_folder(const fs::path& folder) {
    std::error_code error;
    if (!folder.has_relative_path() || fs::exists(folder, error)) return;
    create_folder(folder.parent_path());
    if (fs::create_directory(folder, error)) new_folders_.push_front(folder);
    // Another failure shows when the draft is written, with its true cause.
    if (error == std::errc::permission_denied || error == std::errc::read_only_file_system) check(error);
  }

  std::string_view path_;
  fs::path file_, draft_, backup_;
  std::deque<fs::path> new_folders_;  // The deepest first.
};

/// Replacements that are cleaned up last to first, as a later one may use the folder that an earlier one made.
struct Replacements {
  std::deque<Replacement> all;
  ~Replacements() {
    while (!all.empty()) all.pop_back();
  }
};

/// Whether the path names a device, a pipe or the like, which can be written but not replaced.
bool is_special(const OutputFile& file) {
  std::error_code ignored;
  const fs::file_status status = fs::status(os::to_path(file.path), ignored);
  return fs::exists(status) && !fs::is_regular_file(status);
}

void commit_all(std::deque<Replacement>& replacements) {
  std::size_t done = 0;
  try {
    for (; done < replacements.size(); ++done) replacements[done].commit();
  } catch (...) {
    while (done > 0) replacements[--done].undo();
    throw;
  }
}

}  // namespace

fs::path written_file(std::string_view path) {
  fs::path file = os::to_path(path);
  std::error_code error;
  for (int links = 0; fs::is_symlink(file, error); ++links) {
    file = file.parent_path() / fs::read_symlink(file, error);
    if (links == max_links) error = std::make_error_code(std::errc::too_many_symbolic_link_levels);
    if (error) throw file_error("write", path, error);
  }
  return file;
}

void write_files(std::span<const OutputFile> files) {
  // A pipe may keep us waiting, so it is written while an interruption still ends the program at once.
  std::vector<OutputFile> regular;
  for (const OutputFile& file : files) {
    if (!is_special(file)) {
      regular.push_back(file);
    } else if (const std::error_code error = write_in_place(os::to_path(file.path), file.bytes)) {
      throw file_error("write", file.path, error);
    }
  }

  const DeferredInterruptions interruptions;
  Replacements replacements;
  for (const OutputFile& file : regular) {
    Replacement& replacement = replacements.all.emplace_back(file.path);
    replacement.write_draft(file.bytes);
    if (&file != &regular.back()) replacement.back_up();
  }
  if (interruptions.has_come()) throw UsageError("interrupted");
  commit_all(replacements.all);
}

}  // namespace animc
