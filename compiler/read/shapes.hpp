// The ways in which one value holds clips: alone, in an array, in a map, or under `clips`.
#pragma once

#include <string_view>

#include "read/reader.hpp"

namespace animc {

/// `$schema`, `comment`, `meta`, and names that start with `_`.
bool is_ignored_field(std::string_view name);

/// Whether an object has a `duration`, `tracks` or `events` that is not an object.
bool is_clip(const Node& node);

/// Whether there is a clip at any place where `add_clips` would look for one.
bool holds_clip(const Node& root);

/// Adds one part of an array (no key) or of a map.
void add_listed_clip(const Reading& reading, const Node* key, const Node& spec);

void add_clips(const Reading& reading, const Node& root);

/// Reports what keeps a value from being plain JSON: repeated fields and functions.
void check_plain_data(const Node& node, std::uint32_t file, Diagnostics& diagnostics);
void check_plain_members(std::span<const Member> members, std::uint32_t file, Diagnostics& diagnostics);

void report_repeated_field(const Node& key, const Node& first_key, std::uint32_t file, Diagnostics& diagnostics);

}  // namespace animc
