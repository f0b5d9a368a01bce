#pragma once

#include <map>
#include <set>
#include <span>

#include "pipeline/compile.hpp"
#include "read/referenced_files.hpp"

namespace animc {

/// Finds and reads the files that the sources of one build refer to.
class FilesOnDisk : public ReferencedFiles {
 public:
  FilesOnDisk(std::span<const Input> inputs, const Loader& load) : inputs_(inputs), load_(load) {}

  const std::string& source_path(std::uint32_t file) const override { return input_of(file).path; }
  void depend_on(std::string_view path) override { dependencies_.emplace(path); }
  const std::string& identity(std::string_view path) override;
  ImageRef image_beside(std::uint32_t file, std::string_view relative_path) const override;
  void name_image(std::uint32_t file, ImageRef image) override;
  ImageRef named_image(std::uint32_t file, std::string_view name) const override;
  const ImageSize& image_size(std::string_view path) override;
  ImageSize load_image(std::string_view path, std::string& bytes) override;

  /// Sorted.
  std::vector<std::string> dependencies() const { return {dependencies_.begin(), dependencies_.end()}; }

 private:
  const Input& input_of(std::uint32_t file) const { return file < inputs_.size() ? inputs_[file] : no_input_; }

  std::span<const Input> inputs_;
  const Loader& load_;
  const Input no_input_;  // Stands for a file that is read only because a source refers to it.
  std::set<std::string> dependencies_;
  std::map<std::pair<std::uint32_t, std::string>, std::string> image_paths_;  // By source and name.
  std::map<std::string, std::string, std::less<>> identities_;
  std::map<std::string, ImageSize> sizes_;  // By identity.
};

}  // namespace animc
