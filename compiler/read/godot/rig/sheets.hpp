// The sheets of all Godot files of a build. Each is made when a part or a track first shows it.
#pragma once

#include <cstdint>
#include <map>
#include <set>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "read/godot/rig/look.hpp"
#include "read/godot/rig/textures.hpp"

namespace animc::godot {

/// Who asks for a sheet.
struct SheetUser {
  // Where a new sheet is written, and what it is named after.
  Import& file;
  std::uint32_t offset;
  std::string name;
  // Who is told of what the sheet lacks.
  Omissions& omissions;
  std::uint32_t node_offset;

  void omit(const Omission& omission) const { omissions.add(node_offset, omission); }
};

/// A sheet's name lasts as long as this does, and is empty for no sheet. What gives one may throw TooLarge.
class Sheets {
 public:
  Sheets(Project& project, RigBudget& budget) : project_(project), textures_(project), budget_(budget) {}

  /// Names the sheet of an item of a SpriteFrames' `animations` after its clip, whoever shows it first.
  void name_after_clip(const Import& file, const Node& animation, std::string_view clip_name);

  std::string_view of_picture(const SheetUser& user, NodeKind kind, const Picture& picture);
  /// `animation` is an item of a SpriteFrames' `animations` in `file`.
  std::string_view of_animation(const SheetUser& user, Import& file, const Node& animation, bool is_centered);

 private:
  struct Frame {
    const Texture* texture;
    Cell cell;
  };
  struct Sheet {
    std::string name;
    std::set<Omission> omissions;
  };
  /// A SpriteFrames' animations by name, and the first of them.
  struct Animations {
    Import* file = nullptr;
    std::map<std::string_view, Node> by_name;
    Node first;
  };
  using AnimationId = std::pair<const Import*, std::uint32_t>;

  std::string_view of_sprite(const SheetUser& user, Picture picture);
  const Animations& animations_of(const Reference& frames);
  std::string claim_name(std::string_view wanted);
  Sheet add(const SheetUser& user, const std::string& wanted_name, const std::vector<Frame>& frames, bool is_centered);
  static std::string_view use(const SheetUser& user, const Sheet& sheet);

  Project& project_;
  Textures textures_;
  RigBudget& budget_;
  std::map<std::string, std::size_t> claims_;  // How often each name has been asked for.
  std::map<AnimationId, std::string> clip_names_;
  std::map<const Section*, Animations> animations_;
  std::map<std::pair<AnimationId, bool>, Sheet> of_animations_;
  std::map<std::pair<const Import*, Picture>, Sheet> of_sprites_;  // Each scene names its own.
};

}  // namespace animc::godot
