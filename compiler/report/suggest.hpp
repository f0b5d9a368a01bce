#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace animc {

/// Finds the known name that is nearest to a misspelt one. Letter case does not count, and a swap is one edit.
class NearestName {
 public:
  explicit NearestName(std::string_view misspelt);

  /// Whether `known` is the nearest so far. Of equally near names, the first wins.
  bool consider(std::string_view known);

  std::string_view name() const { return name_; }
  /// Whether a slip of the fingers explains the difference.
  bool is_close() const;
  /// The end of a message, such as "; did you mean 'ease'?". Empty if no name was considered.
  std::string advice() const;

 private:
  std::u32string misspelt_;
  std::string_view name_;
  std::size_t distance_ = std::string_view::npos;
};

}  // namespace animc
