#include "clip/color.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <span>

#include "clip/call_text.hpp"
#include "clip/fields.hpp"

namespace animc {
namespace {

std::nullopt_t report_form(const Checker& check, const Node& node) {
  if (node.is(Node::Kind::handled)) return std::nullopt;
  const std::string found = node.is(Node::Kind::string)  ? quote(node.text())
                            : node.is(Node::Kind::array) ? fmt::format("an array of {}", node.items().size())
                                                         : std::string(describe(node.kind()));
  check.report("bad-color", node,
               found +
                   " is not a colour; write '#rgb', '#rgba', '#rrggbb', '#rrggbbaa', 'rgb(r,g,b)', "
                   "'rgba(r,g,b,a)', [r,g,b], [r,g,b,a] or a name");
  return std::nullopt;
}

std::optional<KeyValue> from_hex(std::string_view digits) {
  const std::size_t each = digits.size() > 4 ? 2 : 1;
  if (digits.size() != 3 * each && digits.size() != 4 * each) return {};
  KeyValue color{0, 0, 0, 255};
  for (std::size_t channel = 0; channel * each < digits.size(); ++channel) {
    const unsigned high = ascii::hex_value(digits[channel * each]);
    const unsigned low = ascii::hex_value(digits[channel * each + each - 1]);
    if ((high | low) > 15) return {};
    color[channel] = static_cast<float>(high * 16 + low);
  }
  return color;
}

bool check_channel(const Checker& check, const Node& node, double channel) {
  if (channel >= 0 && channel <= 255) return true;
  check.report_out_of_range(node, "a colour's channel", "in 0..255", channel);
  return false;
}

/// Three or four numbers as people write them, where an alpha up to 1 is a fraction.
std::optional<KeyValue> from_numbers(const Checker& check, const Node& node, std::span<const double> numbers) {
  const auto rgb = numbers.first(3);
  if (std::all_of(rgb.begin(), rgb.end(), [](double c) { return c <= 1; }) &&
      std::any_of(rgb.begin(), rgb.end(), [](double c) { return c != std::floor(c); })) {
    check.report("bad-color", node, "r, g and b look like fractions of 1, but their range is 0..255");
    return {};
  }
  const double alpha = numbers.size() > 3 ? numbers[3] : 1;
  return KeyValue{static_cast<float>(rgb[0]), static_cast<float>(rgb[1]), static_cast<float>(rgb[2]),
                  static_cast<float>(alpha <= 1 ? alpha * 255 : alpha)};
}

std::optional<std::array<double, 4>> read_channels(const Checker& check, const Node& array) {
  std::array<double, 4> channels{};
  bool valid = true;
  for (std::size_t i = 0; i < array.items().size(); ++i) {
    channels[i] = check.number(array.items()[i], "a colour's channel");
    valid &= !std::isnan(channels[i]) && check_channel(check, array.items()[i], channels[i]);
  }
  return valid ? std::optional(channels) : std::nullopt;
}

std::optional<KeyValue> from_object(const Checker& check, const Node& node) {
  if (node.find("channels") == nullptr) return report_form(check, node);
  const Fields fields(check, node, {Field::channels}, "a colour");
  const Node* array = fields.require(Field::channels, "a colour");
  if (array == nullptr) return {};
  if (array->items().size() != 4) {
    check.report_wrong_type(*array, "'channels'", "four numbers");
    return {};
  }
  const auto channels = read_channels(check, *array);
  if (!channels) return {};
  KeyValue color;
  std::transform(channels->begin(), channels->end(), color.begin(), [](double c) { return static_cast<float>(c); });
  return color;
}

std::optional<KeyValue> from_text(const Checker& check, const Node& node) {
  const std::string_view text = ascii::trim(node.text());
  if (text.starts_with('#')) {
    const auto color = from_hex(text.substr(1));
    return color ? color : report_form(check, node);
  }
  if (const auto call = parse_call_text(text)) {
    const std::string name = ascii::lower(call->name);
    if ((name != "rgb" && name != "rgba") || !call->arguments || call->arguments->size() != name.size()) {
      return report_form(check, node);
    }
    for (const double channel : *call->arguments) {
      if (!check_channel(check, node, channel)) return {};
    }
    return from_numbers(check, node, *call->arguments);
  }
  if (const KeyValue* color = Checker::find_name(color_names, text)) return *color;
  if (text.size() > 4 && from_hex(text)) return report_form(check, node);
  check.report_unknown_name(node, "colour", color_names);
  return {};
}

}  // namespace

std::optional<KeyValue> read_color(const Checker& check, const Node& node) {
  if (node.is(Node::Kind::string)) return from_text(check, node);
  if (node.is(Node::Kind::object)) return from_object(check, node);
  const std::size_t count = node.items().size();
  if (count != 3 && count != 4) return report_form(check, node);
  const auto channels = read_channels(check, node);
  return channels ? from_numbers(check, node, std::span(*channels).first(count)) : std::nullopt;
}

}  // namespace animc
