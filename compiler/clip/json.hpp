// What the model needs of nlohmann_json, kept to one translation unit.
#pragma once

#include <memory>
#include <nlohmann/json_fwd.hpp>
#include <string>

#include "clip/checker.hpp"

namespace animc {

/// Whole numbers become integers, however they are spelled.
std::shared_ptr<const nlohmann::json> read_event_data(const Checker& check, const Node& node);

/// On one line. It reads back as the same data.
std::string event_data_text(const nlohmann::json& data);

/// UTF-8 text as a JSON string, with its quotes.
std::string json_string(std::string_view text);

}  // namespace animc
