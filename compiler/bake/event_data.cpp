#include "bake/event_data.hpp"

#include <nlohmann/json.hpp>

#include "anim/data.hpp"
#include "clip/json.hpp"

namespace animc {
namespace {

using Kind = anim::Data::Kind;

Kind kind_of(const nlohmann::json& value) {
  if (value.is_boolean()) return Kind::boolean;
  if (value.is_number()) return Kind::number;
  if (value.is_string()) return Kind::string;
  if (value.is_array()) return Kind::array;
  return value.is_object() ? Kind::object : Kind::null;
}

}  // namespace

void for_each_string(const nlohmann::json& data, const std::function<void(std::string_view)>& visit) {
  if (data.is_string()) visit(data.get_ref<const std::string&>());
  if (!data.is_structured()) return;
  for (auto child = data.begin(); child != data.end(); ++child) {
    if (data.is_object()) visit(child.key());
    for_each_string(*child, visit);
  }
}

std::uint32_t EventData::add(const nlohmann::json& data) {
  const auto root = static_cast<std::uint32_t>(table_.size());
  const auto [entry, is_new] = known_.try_emplace(event_data_text(data), root + 1);
  if (!is_new) return entry->second;

  // Breadth first, so that siblings are neighbours.
  struct Waiting {
    const nlohmann::json* value;
    std::uint32_t key;
    std::uint16_t depth;
  };
  std::vector<Waiting> queue{{&data, 0, 0}};
  for (std::size_t index = 0; index < queue.size(); ++index) {
    const auto [value, key, depth] = queue[index];
    const double number = value->is_number() ? value->get<double>() : (*value == true ? 1 : 0);
    std::uint32_t first = value->is_string() ? symbols_[value->get_ref<const std::string&>()] : 0;
    std::uint32_t count = 0;
    if (value->is_structured()) {
      first = root + static_cast<std::uint32_t>(queue.size());
      count = static_cast<std::uint32_t>(value->size());
      for (auto child = value->begin(); child != value->end(); ++child) {
        queue.push_back(
            {&*child, value->is_object() ? symbols_[child.key()] : 0, static_cast<std::uint16_t>(depth + 1)});
      }
    }
    table_.emplace_back(number, first, count, key, depth, static_cast<std::uint16_t>(kind_of(*value)));
  }
  return root + 1;
}

}  // namespace animc
