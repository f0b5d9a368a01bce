#include "read/godot/owners.hpp"

#include <fmt/format.h>

#include <optional>
#include <set>

#include "read/godot/admission.hpp"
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
  Search(Import& import, Project& project, bool may_be_unrelated)
      : import_(import), document_(import.document), project_(project), may_be_unrelated_(may_be_unrelated) {}

  std::vector<Owner> run() {
    std::vector<Owner> owners;
    for (const Section& section : document_.sections()) {
      owner_ = {.section = &section};
      if (section.tag == "resource") guard([&] { add_main_resource(section); });
      if (section.tag == "node") {
        for (const Property& property : section.properties) guard([&] { add_property(property); });
      }
      if (!owner_.animations.empty()) owners.push_back(std::move(owner_));
    }
    label(owners);
    if (import_.reading.diagnostics.count(Severity::error) == errors_before_) warn_of_unowned();
    return owners;
  }

 private:
  /// As `attempt`, but silent in a file that has nothing to do with animation.
  template <class Work>
  void guard(Work work) {
    try {
      work();
    } catch (ReadFault& fault) {
      if (!faults_count_) faults_count_ = !may_be_unrelated_ || holds_animations(import_.reading.text);
      if (*faults_count_) import_.reading.report(fault.code, fault.offset, std::move(fault.message));
    }
  }

  void add_main_resource(const Section& section) {
    const std::string_view type = document_.sections().front().type;
    if (type == animation_type) add({"", section.offset, &import_, &section});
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
        guard([&] { add_library_reference(library.key.text(), library.value); });
      }
    } else if (property.key == "sprite_frames" || (property.key == "frames" && is_resource(property))) {
      if (const Section* frames = follow(document_.value(property), frames_type)) add_frames(*frames);
    }
  }

  /// Early 4.0 calls a sprite's SpriteFrames `frames`, but so may a script call any value of its own.
  bool is_resource(const Property& property) const {
    const std::string_view type = owner_.section->type, value = import_.reading.text.substr(property.value_offset);
    return (type.empty() || type.starts_with("AnimatedSprite")) &&
           (value.starts_with("SubResource") || value.starts_with("ExtResource"));
  }

  /// The resource of this file that `reference` names, or null if it is elsewhere or of another type.
  const Section* follow(const Node& reference, std::string_view type) {
    const Section* resource = document_.resource(reference);
    if (!resource || resource->type != type) return nullptr;
    if (is_external(*resource)) {
      const bool is_source = project_.is_in_build(import_, *resource);
      if (!is_source || !project_.open(import_, *resource)) {
        const std::string_view cause = is_source ? "cannot be read, so it gives no clips; save it as text in Godot 4"
                                                 : "is not in the build, so it gives no clips; give it as a source too";
        import_.reading.report("godot-external", reference.offset(),
                               fmt::format("the {} {} {}", type, quote(resource->path), cause));
      }
      return nullptr;
    }
    owned_.insert(resource);
    return resource;
  }

  /// A resource's list of animations. Each node that shares it pays for it again.
  Node contents(const Section& resource, std::string_view key) {
    import_.budget.start(owner_.section->name, owner_.section->offset);
    import_.budget.spend_bytes(resource.size);
    return document_.value(resource, key);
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
      guard([&] {
        const std::string_view name = to_text(item.key, "an animation's name");
        const Section* named = document_.resource(item.value);
        if (!named || named->type != animation_type) {
          throw_invalid(item.value.offset(), quote(name) + " must refer to an Animation");
        }
        const Resource animation = project_.resource(import_, item.value);
        if (animation.type != animation_type) {
          return import_.reading.report(
              "godot-external", item.value.offset(),
              fmt::format("animation {} is left out: {} is missing, or is not an Animation that Godot 4 saved as text",
                          quote(name), quote(named->path)));
        }
        owned_.insert(named);
        add({fmt::format("{}{}{}", library_name, library_name.empty() ? "" : "/", name), item.key.offset(),
             animation.file, animation.section});
      });
    }
  }

  void add_frames(const Section& frames) {
    const Node animations = contents(frames, "animations");
    if (animations.is(Node::Kind::undefined)) return;
    for (const Node& animation : to_list(animations, "animations")) {
      guard([&] {
        const Node name = entry(animation, "name");
        add({std::string(to_text(name, "name")), name.offset(), &import_, nullptr, animation});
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
  Project& project_;
  bool may_be_unrelated_;
  std::optional<bool> faults_count_;
  /// After an error, a resource may only seem to have no owner.
  std::size_t errors_before_ = import_.reading.diagnostics.count(Severity::error);
  Owner owner_;
  std::set<const Section*> owned_;
};

}  // namespace

std::string Owner::prefix(std::string_view stem) const {
  return label.empty() ? std::string(stem) : fmt::format("{}/{}", stem, label);
}

std::string Owner::clip_name(std::string_view stem, std::string_view animation) const {
  return section->tag == "node" || !animation.empty() ? fmt::format("{}/{}", prefix(stem), animation) : prefix(stem);
}

std::vector<Owner> find_owners(Import& import, Project& project, bool may_be_unrelated) {
  return Search(import, project, may_be_unrelated).run();
}

}  // namespace animc::godot
