#pragma once

#include <optional>

#include "clip/fields.hpp"

namespace animc {

/// `{x, y}`, `[x, y]` or one number for both.
KeyValue read_vector(const Checker& check, const Node& node, std::string_view what);

float read_alpha(const Checker& check, const Node& node, std::string_view what);

/// The value of a key of any type of track but `enum` and `sheet`. A faulty one is reported, and read as zeros.
KeyValue read_key_value(const Checker& check, const Fields& key, TrackType type);

/// The `in` or `out` of a key, if `node` is not null.
std::optional<Handle> read_handle(const Checker& check, const Node* node, TrackType type);

}  // namespace animc
