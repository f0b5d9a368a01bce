#include "clip/rig.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <numeric>
#include <unordered_map>

#include "clip/color.hpp"
#include "clip/key_value.hpp"
#include "clip/sheet.hpp"

namespace animc {
namespace {

void read_rest_values(const Checker& check, const Node& node, Part& part) {
  for (const auto& [key, value] : check.map(node, "'values'")) {
    const std::string_view name = key.text();
    const std::string what = "the rest value of " + quote(name);
    if (is_part_property(name)) {
      check.report("unused-field", key,
                   fmt::format("{} is the part's field {}", what, quote(name.substr(0, name.find(':')))));
      continue;
    }
    RestValue& rest = part.values[std::string(name)];
    if (value.is(Node::Kind::boolean)) {
      rest = {TrackType::boolean, value.as_boolean() ? 1.0F : 0.0F, {}};
    } else if (value.is(Node::Kind::string)) {
      rest = {TrackType::label, 0, std::string(check.text(value, what).value_or(""))};
    } else if (value.is(Node::Kind::number)) {
      rest.number = static_cast<float>(check.number(value, what, 0));
    } else {
      check.report_wrong_type(value, what, "a number, a boolean or a string");
    }
  }
}

void read_rest_pose(const Checker& check, const Fields& fields, Part& part) {
  const auto read_pair = [&](Field field, std::array<float, 2>& pair) {
    if (!fields.has(field)) return;
    const auto& [key, value] = fields.member(field);
    const KeyValue vector = read_vector(check, value, quote(key.text()));
    pair = {vector[0] + 0.0F, vector[1] + 0.0F};
  };
  const auto read_number = [&](Field field, float& number) {
    if (!fields.has(field)) return;
    const auto& [key, value] = fields.member(field);
    number = static_cast<float>(check.number(value, quote(key.text()), 0)) + 0.0F;
  };
  read_pair(Field::position, part.position);
  read_pair(Field::scale, part.scale);
  read_pair(Field::offset, part.offset);
  read_number(Field::rotation, part.rotation);
  read_number(Field::skew, part.skew);
  read_number(Field::z_index, part.z_index);
  if (const Node* alpha = fields[Field::alpha]) part.alpha = read_alpha(check, *alpha, "'alpha'");
  if (const Node* color = fields[Field::color]) part.color = read_color(check, *color).value_or(opaque_white);
  if (const Node* color = fields[Field::self_color]) part.self_color = read_color(check, *color).value_or(opaque_white);
  if (const Node* frame = fields[Field::frame]) part.frame = check.whole_number(*frame, "'frame'", 0).value_or(0);
  fields.read_flag(Field::visible, part.visible);
  fields.read_flag(Field::flip_h, part.flip_h);
  fields.read_flag(Field::flip_v, part.flip_v);
  fields.read_flag(Field::behind, part.behind);
  fields.read_flag(Field::z_relative, part.z_relative);
  if (const Node* node = fields[Field::inherit]) {
    if (const Inherit* inherit = check.choice(*node, "kind of 'inherit'", inherit_names)) part.inherit = *inherit;
  }
  if (const Node* values = fields[Field::values]) read_rest_values(check, *values, part);
}

bool is_below(std::string_view name, std::string_view ancestor) {
  return name.size() > ancestor.size() && name.starts_with(ancestor) && name[ancestor.size()] == '/';
}

/// The children of each part, as written. The first part is the root.
std::vector<std::vector<std::uint32_t>> find_children(const std::vector<Part>& parts) {
  // With '/' before every other byte, all that lies below a name comes right after it.
  std::vector<std::uint32_t> by_path(parts.size() - 1);
  std::iota(by_path.begin(), by_path.end(), 1U);
  std::vector<std::string> keys;
  keys.reserve(parts.size());
  for (const Part& part : parts) std::ranges::replace(keys.emplace_back(part.name), '/', '\0');
  std::sort(by_path.begin(), by_path.end(), [&](std::uint32_t a, std::uint32_t b) { return keys[a] < keys[b]; });
  std::vector<std::vector<std::uint32_t>> children(parts.size());
  std::vector<std::uint32_t> ancestors = {0};
  for (const std::uint32_t index : by_path) {
    while (ancestors.size() > 1 && !is_below(parts[index].name, parts[ancestors.back()].name)) ancestors.pop_back();
    children[ancestors.back()].push_back(index);
    ancestors.push_back(index);
  }
  for (auto& siblings : children) std::sort(siblings.begin(), siblings.end());
  return children;
}

std::vector<Part> in_tree_order(std::vector<Part> parts) {
  const auto children = find_children(parts);
  std::vector<Part> ordered;
  ordered.reserve(parts.size());
  for (std::vector<std::uint32_t> waiting = {0}; !waiting.empty();) {
    const std::uint32_t index = waiting.back();
    waiting.pop_back();
    for (auto child = children[index].rbegin(); child != children[index].rend(); ++child) {
      parts[*child].parent = static_cast<std::uint32_t>(ordered.size());
      waiting.push_back(*child);
    }
    ordered.push_back(std::move(parts[index]));
  }
  return ordered;
}

class PartReader {
 public:
  explicit PartReader(std::vector<NameUse>& sheet_uses) : sheet_uses_(sheet_uses) { parts_.push_back({.name = "."}); }

  void read(const Checker& rig_check, const Node& node) {
    if (!rig_check.expect(Node::Kind::object, node, "a part")) return;
    const Checker check = rig_check.about("part", node);
    const Fields fields(check, node, part_fields, "a part");
    Part part;
    read_rest_pose(check, fields, part);
    if (const Node* sheet = fields[Field::sheet]) part.sheet = read_sheet_name(check, *sheet, sheet_uses_);
    const Node* name = fields.require(Field::name, "a part");
    if (name == nullptr || !claim(rig_check, *name, "part", names_)) return;
    part.name = name->text();

    const Node* targets = fields.unless_null(Field::target);
    if (targets != nullptr) {
      for (const Node& target : one_or_more(*targets)) {
        if (claim(check, target, "target", targets_)) part.targets.emplace_back(target.text());
      }
    }
    const std::size_t index = part.name == "." ? 0 : parts_.size();
    parts_.resize(std::max(parts_.size(), index + 1));
    written_.resize(parts_.size());
    parts_[index] = std::move(part);
    written_[index] = {targets != nullptr, fields[Field::values]};
  }

  /// A part that lists no targets goes by its own name, unless another part lists that.
  std::vector<Part> finish(const Checker& rig_check) {
    for (std::size_t index = 0; index < parts_.size(); ++index) {
      Part& part = parts_[index];
      if (!written_[index].has_target && !targets_.contains(part.name)) part.targets = {part.name};
      if (part.targets.empty() && !part.values.empty()) {
        rig_check.about("part", part.name)
            .report("unused-field", *written_[index].values,
                    "no clip can write this part, so it cannot have 'values'; give it a 'target'");
        part.values.clear();
      }
    }
    return in_tree_order(std::move(parts_));
  }

 private:
  /// How a part was written.
  struct Written {
    bool has_target;
    const Node* values;
  };
  using Places = std::unordered_map<std::string_view, Place>;

  /// Whether `node` is a sound name that is not taken yet.
  static bool claim(const Checker& check, const Node& node, std::string_view kind, Places& taken) {
    const auto name = check.name(node, std::string("a ").append(kind).append("'s name"));
    if (!name) return false;
    const auto [first, is_new] = taken.emplace(*name, check.place(node));
    if (!is_new) {
      check.report("duplicate-name", check.place(node),
                   fmt::format("{} {} is named twice; the first is at", kind, quote(*name)), first->second);
    }
    return is_new;
  }

  std::vector<NameUse>& sheet_uses_;
  std::vector<Part> parts_;
  std::vector<Written> written_ = std::vector<Written>(1);
  Places names_, targets_;
};

}  // namespace

std::vector<Part> read_parts(const Checker& check, const Node& spec, std::vector<NameUse>& sheet_uses) {
  PartReader reader(sheet_uses);
  if (!check.expect(Node::Kind::object, spec, "a rig")) return reader.finish(check);
  const Fields fields(check, spec, {Field::parts}, "a rig");
  const Node* list = fields.require(Field::parts, "a rig");
  for (const Node& part : check.list(list, "'parts'")) reader.read(check, part);
  std::vector<Part> parts = reader.finish(check);
  if (list != nullptr && parts.size() > max_parts) {
    check.report("limit", *list, fmt::format("{} parts are past the limit of {} a rig", parts.size(), max_parts));
    parts.resize(1);
  }
  return parts;
}

}  // namespace animc
