#include "read/godot/owners.hpp"

#include <fmt/format.h>

#include <map>
#include <set>

#include "read/godot/fault.hpp"

namespace animc::godot {
namespace {

constexpr std::string_view animation_type = "Animation", library_type = "AnimationLibrary",
                           frames_type = "SpriteFrames";

std::string path_from_root(const Section& node) {
  if (node.parent.empty()) return ".";
  return node.parent == "." ? std::string(node.name) : fmt::format("{}/{}", node.parent, node.name);
}

void label(std::vector<Owner>& owners) {
  if (owners.size() < 2) return;
  std::set<std::string_view> names;
  for (const Owner& owner : owners) names.insert(owner.section->name);
  for (Owner& owner : owners) {
    owner.label = names.size() == owners.size() ? owner.section->name : path_from_root(*owner.section);
  }
}

class Search {
 public:
  explicit Search(Import& import) : import_(import), document_(import.document) {}

  std::vector<Owner> run() {
    std::vector<Owner> owners;
    for (const Section& section : document_.sections()) {
      owner_ = {.section = &section};
      if (section.tag == "resource") attempt(import_.reading, [&] { add_main_resource(section); });
      if (section.tag == "node") {
        for (const Property& property : section.properties) attempt(import_.reading, [&] { add_property(property); });
      }
      if (!owner_.animations.empty()) owners.push_back(std::move(owner_));
    }
    label(owners);
    if (import_.reading.diagnostics.count(Severity::error) == errors_before_) warn_of_unowned();
    return owners;
  }

 private:
  void add_main_resource(const Section& section) {
    const std::string_view type = document_.sections().front().type;
    if (type == animation_type) add({"", section.offset, &section});
    if (type == library_type) add_library("", section);
    if (type == frames_type) add_frames(section);
  }

  void add_property(const Property& property) {
    constexpr std::string_view library_prefix = "libraries/";
    if (property.key.starts_with(library_prefix)) {
      add_library_reference(property.key.substr(library_prefix.size()), document_.value(property));
    } else if (property.key == "libraries") {
      const Node libraries = document_.value(property);
      for (const Member& library : libraries.members()) {
        attempt(import_.reading, [&] { add_library_reference(library.key.text(), library.value); });
      }
    } else if (property.key == "sprite_frames") {
      if (const Section* frames = follow(document_.value(property), frames_type)) add_frames(*frames);
    }
  }

  /// The resource of this file that `reference` names, or null if it is elsewhere or of another type.
  const Section* follow(const Node& reference, std::string_view type) {
    const Section* resource = document_.resource(reference);
    if (!resource || resource->type != type) return nullptr;
    if (is_external(*resource)) {
      import_.reading.report("godot-external", reference.offset(),
                             fmt::format("the {} {} is in another file, which is not followed; give it as a source too",
                                         type, quote(resource->path)));
      return nullptr;
    }
    owned_.insert(resource);
    return resource;
  }

  /// A resource's list of animations, parsed once however many nodes share it.
  Node contents(const Section& resource, std::string_view key) {
    const auto [known, is_new] = contents_.try_emplace(&resource);
    if (is_new) known->second = document_.value(resource, key);
    import_.budget.start(owner_.section->name, owner_.section->offset);
    import_.budget.spend_bytes(resource.size);
    return known->second;
  }

  void add_library_reference(std::string_view name, const Node& reference) {
    if (const Section* library = follow(reference, library_type)) add_library(name, *library);
  }

  void add_library(std::string_view library_name, const Section& library) {
    const Node data = contents(library, "_data");
    if (!data.is(Node::Kind::object) && !data.is(Node::Kind::undefined)) {
      throw_invalid(data.offset(), "'_data' must be a dictionary");
    }
    for (const Member& item : data.members()) {
      attempt(import_.reading, [&] {
        const std::string_view name = to_text(item.key, "an animation's name");
        const Section* named = document_.resource(item.value);
        if (!named || named->type != animation_type) {
          throw_invalid(item.value.offset(), quote(name) + " must refer to an Animation");
        }
        if (!follow(item.value, animation_type)) return;
        add({fmt::format("{}{}{}", library_name, library_name.empty() ? "" : "/", name), item.key.offset(), named});
      });
    }
  }

  void add_frames(const Section& frames) {
    const Node animations = contents(frames, "animations");
    if (animations.is(Node::Kind::undefined)) return;
    for (const Node& animation : to_list(animations, "animations")) {
      attempt(import_.reading, [&] {
        const Node name = entry(animation, "name");
        add({std::string(to_text(name, "name")), name.offset(), nullptr, animation});
      });
    }
  }

  void add(Owned owned) {
    import_.budget.spend_bytes(owned.name.size());
    owner_.animations.push_back(std::move(owned));
  }

  void warn_of_unowned() const {
    for (const Section& section : document_.sections()) {
      const std::string_view type = section.type;
      const bool is_animated = type == animation_type || type == frames_type;
      if (section.tag == "sub_resource" && is_animated && !owned_.contains(&section)) {
        import_.leave_out(section.offset, fmt::format("the {} {} is left out: no player or sprite of this file owns it",
                                                      type, quote(section.id)));
      }
    }
  }

  Import& import_;
  Document& document_;
  /// After an error, a resource may only seem to have no owner.
  std::size_t errors_before_ = import_.reading.diagnostics.count(Severity::error);
  Owner owner_;
  std::set<const Section*> owned_;
  std::map<const Section*, Node> contents_;
};

}  // namespace

std::vector<Owner> find_owners(Import& import) { return Search(import).run(); }

}  // namespace animc::godot
