#pragma once

#include <string_view>

namespace animc {

/// Matches as a line of a `.gitignore` does. `*`, `?` and `[a-z]` stay within one name, and `**` stands for any number
/// of folders. A glob with no `/` but at its end matches the path's last name, and one that ends in `/` only a folder.
bool matches_glob(std::string_view glob, std::string_view path, bool is_folder);

}  // namespace animc
