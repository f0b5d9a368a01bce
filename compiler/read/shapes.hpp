// The ways in which one value holds clips: alone, in an array, in a map, or under `clips`, beside which may
// stand `masks`, `sheets` and `rigs`.
#pragma once

#include <string_view>
#include <vector>

#include "read/reader.hpp"

namespace animc {

/// `$schema`, `comment`, `meta`, and names that start with `_`.
bool is_ignored_field(std::string_view name);

/// Whether a name is `masks`, `sheets` or `rigs`.
bool is_collection_name(std::string_view name);

/// Whether an object has a `duration`, `tracks` or `events` that is not an object, or `points` beside `blend` or
/// `pick`, or `extends` beside another clip field. A lone `extends` is common in other programs' settings.
bool is_clip(const Node& node);

/// Whether there is a clip, mask, sheet or rig at any place where `add_clips` would look for one.
bool holds_clip(const Node& root);

/// What `extends` names at the places where `add_clips` would look for a clip.
std::vector<std::string_view> extended_names(const Node& root);

/// Adds one part of an array (no key) or of a map.
void add_listed_clip(const Reading& reading, const Node* key, const Node& spec);

/// Adds the clips, masks, sheets and rigs of a value, and reports whatever else it holds.
void add_clips(const Reading& reading, const Node& root);

/// The same for a value that may be another program's, which is passed over.
void add_clips_if_any(const Reading& reading, const Node& root);

/// Reports what keeps a value from being plain JSON: repeated fields and functions.
void check_plain_data(const Node& node, std::uint32_t file, Diagnostics& diagnostics);
void check_plain_members(std::span<const Member> members, std::uint32_t file, Diagnostics& diagnostics);

/// The message for a field that is written twice. It ends where the first one's place follows.
std::string describe_repeat(const Node& key, const Node& first_key);
void report_repeated_field(const Node& key, const Node& first_key, std::uint32_t file, Diagnostics& diagnostics);

}  // namespace animc
