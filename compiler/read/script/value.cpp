#include "read/script/value.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "read/scanner.hpp"
#include "report/diagnostics.hpp"

namespace animc::script {

std::string Unknown::message() const {
  return cause == nullptr ? reason : fmt::format("{} has no constant value: {}", quote(subject), cause->reason);
}

bool Value::is_truthy() const {
  if (const auto* text = as<std::string_view>()) return !text->empty();
  return script::is_truthy(to_number().value_or(1));
}

std::optional<double> Value::to_number() const {
  if (const auto* number = as<double>()) return *number;
  if (const auto* truth = as<bool>()) return *truth ? 1 : 0;
  if (const auto* text = as<std::string_view>()) {
    const std::string_view core = trim_space(*text);
    if (core == "Infinity" || core == "+Infinity") return infinity;
    if (core == "-Infinity") return -infinity;
    return core.empty() ? 0 : parse_number(core).value_or(not_a_number);
  }
  if (as<Null>()) return 0;
  if (as<Undefined>()) return not_a_number;
  return {};
}

std::optional<std::string> Value::to_string() const {
  if (const auto* text = as<std::string_view>()) return std::string(*text);
  if (const auto* number = as<double>()) return number_to_string(*number);
  if (const auto* truth = as<bool>()) return *truth ? "true" : "false";
  if (is_nullish()) return as<Null>() ? "null" : "undefined";
  return {};
}

std::uint64_t Value::size() const {
  constexpr std::uint64_t own_size = 16;
  if (const auto* text = as<std::string_view>()) return own_size + text->size();
  return own_size + (container() != nullptr ? container()->size : 0);
}

int Value::depth() const { return container() != nullptr ? container()->depth : 0; }

const Container::Entry* Container::find(std::string_view key) const {
  if (index_) {
    const auto found = index_->find(key);
    return found != index_->end() ? &entries[found->second] : nullptr;
  }
  const auto found = std::find_if(entries.begin(), entries.end(), [&](const Entry& e) { return e.key == key; });
  return found != entries.end() ? &*found : nullptr;
}

void Container::set(const Entry& entry) {
  if (const Entry* old = find(entry.key)) {
    Entry& place = entries[static_cast<std::size_t>(old - entries.data())];
    const bool was_written = place.is_written;
    place = entry;
    place.is_written |= was_written;
    return;
  }
  entries.push_back(entry);
  if (entries.size() <= 16) return;
  if (!index_) index_ = std::make_unique<std::unordered_map<std::string_view, std::size_t>>();
  for (std::size_t i = index_->size(); i < entries.size(); ++i) index_->emplace(entries[i].key, i);
}

}  // namespace animc::script
