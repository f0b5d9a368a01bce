#include "read/collection_shapes.hpp"

#include <algorithm>

#include "read/shapes.hpp"
#include "report/suggest.hpp"

namespace animc {
namespace {

using Kind = Node::Kind;

/// Whether each of an object's fields is one of these, give or take a slip of the fingers.
bool has_only(const Node& object, std::span<const std::string_view> fields) {
  return std::ranges::all_of(object.members(), [&](const Member& member) {
    NearestName nearest(member.key.text());
    for (const std::string_view field : fields) nearest.consider(field);
    return nearest.is_close() || is_ignored_field(member.key.text());
  });
}

bool lists_objects(const Node* node) {
  return node != nullptr && node->is(Kind::array) && std::ranges::all_of(node->items(), [](const Node& item) {
           return item.is(Kind::object) || item.is(Kind::handled);
         });
}

bool is_sheet(const Node& node) {
  constexpr std::array<std::string_view, 5> fields = {"image", "size", "pivot", "grid", "frames"};
  const Node* image = node.find("image");
  return ((image != nullptr && image->is(Kind::string)) || lists_objects(node.find("frames"))) &&
         has_only(node, fields);
}

bool is_rig(const Node& node) {
  constexpr std::array<std::string_view, 1> fields = {"parts"};
  return lists_objects(node.find("parts")) && has_only(node, fields);
}

bool holds(const Node& root, std::string_view name, bool (*is_item)(const Node&)) {
  const Node* collection = root.find(name);
  return collection != nullptr && std::ranges::any_of(collection->members(), is_item, &Member::value);
}

}  // namespace

bool is_mask(const Node& node) {
  if (node.is(Kind::array))
    return std::ranges::all_of(node.items(), [](const Node& item) { return item.is(Kind::string); });
  return node.is(Kind::object) &&
         std::ranges::all_of(node.members(), [](const Member& member) { return member.value.is(Kind::number); });
}

bool holds_collection(const Node& root) {
  // Any list of strings looks like a mask, so the rest of the file must look like ours too.
  return holds(root, "sheets", is_sheet) || holds(root, "rigs", is_rig) ||
         (holds(root, "masks", is_mask) && has_only(root, root_fields));
}

}  // namespace animc
