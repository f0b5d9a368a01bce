// What the page needs to know of a build, and the blob does not keep. page/build.js has the types of the JSON.
#pragma once

#include <string>

#include "pipeline/compile.hpp"

namespace animc::preview {

/// The rigs' targets, the clips' files, and the warnings and notes with the clips that each is about.
std::string outline_json(const Compilation& compilation);

/// The clip's tracks with the times of their keys, on one line.
std::string tracks_json(const Clip& clip);

}  // namespace animc::preview
