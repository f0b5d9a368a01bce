#include "clip/dump_text.hpp"

#include <algorithm>
#include <cmath>

#include "clip/json.hpp"
#include "read/scanner.hpp"

namespace animc {

void DumpText::string(std::string_view text) { raw(json_string(text)); }

// A source's numbers are rounded twice, to double and then to float, which a few shortest forms do not survive.
void DumpText::number(float value) {
  const std::string shortest = fmt::format("{}", value);
  const bool survives = static_cast<float>(parse_number(shortest).value_or(0)) == value;
  raw(survives ? shortest : fmt::format("{}", static_cast<double>(value)));
}

void DumpText::numbers(std::span<const float> values) {
  if (values.size() == 1) return number(values.front());
  row("[]", values, [this](float value) { number(value); });
}

void DumpText::color(const KeyValue& value) {
  if (std::all_of(value.begin(), value.end(), [](float c) { return c == std::floor(c) && !std::signbit(c); })) {
    raw("\"#");
    for (const float channel : value) print("{:02x}", static_cast<unsigned>(channel));
    raw("\"");
  } else {
    raw("{\"channels\": ");
    numbers(value);
    raw("}");
  }
}

void DumpText::text_field(std::string_view name, std::string_view text) {
  if (text.empty()) return;
  field(name);
  string(text);
}

}  // namespace animc
