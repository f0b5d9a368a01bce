// Turns the JSON arguments of a script's calls into the runtime's. Each throws a ScriptError for a wrong one.
#pragma once

#include <functional>
#include <nlohmann/json_fwd.hpp>

#include "anim/character.hpp"

namespace animc::arguments {

[[noreturn]] void expected(std::string_view what, const nlohmann::json& found);

/// It refers to the JSON's string.
anim::Name name(const nlohmann::json& value);
double number(const nlohmann::json& value);
float real(const nlohmann::json& value);
anim::Milliseconds time(const nlohmann::json& value);
std::optional<anim::Loop> loop_mode(const nlohmann::json& value);
anim::PlayOptions play_options(const nlohmann::json& object);
anim::SeekOptions seek_options(const nlohmann::json& object);

/// Some of a node's fields, as `put` gives them.
struct NodeFields {
  std::function<void(anim::Node&)> write;
  std::optional<anim::Name> sheet;
};
NodeFields node_fields(const nlohmann::json& object);

/// Sets the fields that `place` gives, and keeps the rest.
anim::Placement placed(anim::Placement placement, const nlohmann::json& object);

}  // namespace animc::arguments
