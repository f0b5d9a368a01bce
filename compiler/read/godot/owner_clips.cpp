#include "read/godot/owner_clips.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <map>
#include <set>

#include "read/godot/clip.hpp"
#include "read/godot/fault.hpp"
#include "read/godot/rig/frames_tracks.hpp"
#include "read/godot/sprite_frames.hpp"

namespace animc::godot {
namespace {

class OwnerClips {
 public:
  OwnerClips(Import& import, const Owner& owner, Rigs& rigs)
      : import_(import), owner_(owner), rigs_(rigs), clip_rigs_(rigs, owner, import) {}

  void add_all() {
    attempt(import_.reading, [&] { read_speed(); });
    read_successors();
    for (const Owned& owned : owner_.animations) {
      if (owned.animation) survey(owned);
    }
    for (const Owned& owned : owner_.animations) attempt(owned.file->reading, [&] { add(owned); });
  }

 private:
  std::string clip_name(std::string_view name) const {
    std::string full = owner_.clip_name(import_.reading.stem, name);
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

  /// Where the clip's faults as a whole are placed, in the file that holds the animation.
  std::uint32_t start(const Owned& owned) const {
    const std::uint32_t offset = owned.file == &import_ ? owned.offset : owned.animation->offset;
    const std::string_view name = owned.name.empty() ? import_.reading.stem : std::string_view(owned.name);
    import_.budget.start(name, owned.offset);
    owned.file->budget.start(name, offset);
    return offset;
  }

  void survey(const Owned& owned) {
    start(owned);
    owned.file->budget.spend_bytes(owned.animation->size);
    const Animation& animation = animation_of(*owned.file, *owned.animation);
    for (const ReadFault& fault : animation.faults) owned.file->reading.report(fault.code, fault.offset, fault.message);
    paths_.add(animation, owned.name == "RESET");
  }

  std::vector<Member> frames_fields(const Node& animation) {
    std::vector<Member> fields = sprite_frames_fields(import_, animation);
    Node& tracks = std::ranges::find(fields, "tracks", [](const Member& member) { return member.key.text(); })->value;
    tracks = import_.tree.array(frames_tracks(rigs_, import_, owner_, animation, tracks.items()), tracks.offset());
    return fields;
  }

  void add(const Owned& owned) {
    Import& file = *owned.file;
    const Tree::Mark mark = file.tree.mark();
    const std::uint32_t offset = start(owned);
    const auto placed = [&](const Node& setting) { return &file == &import_ ? setting : setting.at(offset); };
    std::vector<Member> fields = owned.animation
                                     ? animation_fields(file, animation_of(file, *owned.animation), paths_, clip_rigs_)
                                     : frames_fields(owned.frames);
    fields.push_back(field("speed", placed(speed_)));
    if (const auto next = successors_.find(owned.name); next != successors_.end()) {
      fields.push_back(field("next", placed(file.tree.string(clip_name(next->second.text()), next->second.offset()))));
    }
    const Node spec = file.tree.object(fields, owned.animation ? owned.animation->offset : offset);
    file.reading.add_clip(clip_name(owned.name), offset, spec);
    file.tree.rewind(mark);
  }

  Import& import_;
  const Owner& owner_;
  Rigs& rigs_;
  ClipRigs clip_rigs_;
  Paths paths_;
  Node speed_;
  std::map<std::string_view, Node> successors_;
};

}  // namespace

void add_clips(Import& import, const Owner& owner, Rigs& rigs) { OwnerClips(import, owner, rigs).add_all(); }

}  // namespace animc::godot
