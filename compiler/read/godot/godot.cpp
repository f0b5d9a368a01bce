#include "read/godot/godot.hpp"

#include <fmt/format.h>

#include <cmath>
#include <map>
#include <set>

#include "read/godot/clip.hpp"
#include "read/godot/fault.hpp"
#include "read/godot/owners.hpp"
#include "read/godot/sprite_frames.hpp"

namespace animc {
namespace godot {
namespace {

/// Each is read once, however many names it has.
using Animations = std::map<const Section*, Animation>;

class OwnerClips {
 public:
  OwnerClips(Import& import, const Owner& owner, Animations& animations)
      : import_(import), owner_(owner), animations_(animations) {}

  void add_all() {
    attempt(import_.reading, [&] { read_speed(); });
    read_successors();
    for (const Owned& owned : owner_.animations) {
      if (owned.animation) survey(owned);
    }
    for (const Owned& owned : owner_.animations) attempt(import_.reading, [&] { add(owned); });
  }

 private:
  std::string clip_name(std::string_view name) const {
    std::string full(import_.reading.stem);
    if (!owner_.label.empty()) full.append("/").append(owner_.label);
    if (owner_.section->tag == "node" || !name.empty()) full.append("/").append(name);
    import_.budget.spend_bytes(full.size());
    return full;
  }

  void read_speed() {
    const Node scale = import_.document.value(*owner_.section, "speed_scale");
    const double speed = to_number(scale, "speed_scale", 1);
    if (speed < 0)
      import_.leave_out(scale.offset(), "the sign of 'speed_scale' is left out; play with 'reverse' instead");
    speed_ = Node::number(std::abs(speed), scale.offset());
  }

  void read_successors() {
    constexpr std::string_view prefix = "next/";
    std::set<std::string_view> names;
    for (const Owned& owned : owner_.animations) names.insert(owned.name);
    for (const Property& property : owner_.section->properties) {
      if (!property.key.starts_with(prefix)) continue;
      attempt(import_.reading, [&] {
        const Node next = import_.document.value(property);
        const std::string_view name = to_text(next, "next");
        if (names.contains(name)) {
          successors_[property.key.substr(prefix.size())] = next;
        } else if (!name.empty()) {
          import_.leave_out(next.offset(),
                            fmt::format("{} is left out: {} is not an animation of this player in this file",
                                        quote(property.key), quote(name)));
        }
      });
    }
  }

  void survey(const Owned& owned) {
    import_.budget.start(owned.name, owned.offset);
    import_.budget.spend_bytes(owned.animation->size);
    const auto [known, is_new] = animations_.try_emplace(owned.animation);
    if (is_new) known->second = read_animation(import_, *owned.animation);
    paths_.add(known->second, owned.name == "RESET");
  }

  void add(const Owned& owned) {
    Tree& tree = import_.tree;
    const Tree::Mark mark = tree.mark();
    import_.budget.start(owned.name.empty() ? import_.reading.stem : std::string_view(owned.name), owned.offset);
    std::vector<Member> fields = owned.animation ? animation_fields(import_, animations_.at(owned.animation), paths_)
                                                 : sprite_frames_fields(import_, owned.frames);
    fields.push_back(field("speed", speed_));
    if (const auto next = successors_.find(owned.name); next != successors_.end()) {
      fields.push_back(field("next", tree.string(clip_name(next->second.text()), next->second.offset())));
    }
    import_.reading.add_clip(clip_name(owned.name), owned.offset, tree.object(fields, owned.offset));
    tree.rewind(mark);
  }

  Import& import_;
  const Owner& owner_;
  Animations& animations_;
  Paths paths_;
  Node speed_;
  std::map<std::string_view, Node> successors_;
};

void add_clips(const Reading& reading) {
  Import import{reading};
  Animations animations;
  for (const Owner& owner : find_owners(import)) OwnerClips(import, owner, animations).add_all();
}

}  // namespace
}  // namespace godot

void read_godot(const Reading& reading) {
  try {
    godot::attempt(reading, [&] { godot::add_clips(reading); });
  } catch (const UnrollBudget::Spent&) {
    return;
  }
}

}  // namespace animc
