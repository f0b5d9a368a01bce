#pragma once

#include "read/reader.hpp"

namespace animc {

/// Reads a file that is one value: clips, or an Aseprite export. With `may_be_unrelated`, a value that holds no clip,
/// such as a `package.json`, is passed over.
void read_data_file(const Reading& reading, bool may_be_unrelated);

}  // namespace animc
