// Events' JSON data as the blob's flat table.
#pragma once

#include <functional>
#include <string>
#include <unordered_map>
#include <vector>

#include "bake/symbols.hpp"

namespace animc {

/// Visits every key and every string.
void for_each_string(const nlohmann::json& data, const std::function<void(std::string_view)>& visit);

class EventData {
 public:
  explicit EventData(const Symbols& symbols) : symbols_(symbols) {}

  /// Gives 1 + the index of its root. Equal data are stored once.
  std::uint32_t add(const nlohmann::json& data);
  const std::vector<anim::schema::Datum>& table() const { return table_; }

 private:
  const Symbols& symbols_;
  std::vector<anim::schema::Datum> table_;
  std::unordered_map<std::string, std::uint32_t> known_;
};

}  // namespace animc
