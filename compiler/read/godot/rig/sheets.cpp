#include "read/godot/rig/sheets.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "read/art_limits.hpp"
#include "read/godot/fault.hpp"
#include "read/godot/rig/spec.hpp"
#include "read/referenced_files.hpp"

namespace animc::godot {
namespace {

void afford_frames(std::uint64_t count, RigBudget& budget) {
  if (count > max_sheet_frames) throw TooLarge{"65,536 frames a sheet"};
  budget.spend(static_cast<std::size_t>(count));
}

void add_image(Spec& spec, const Texture& texture, const Reading& reading) {
  reading.files().name_image(reading.file, {texture.image->name, texture.image->path});
  spec.text("image", texture.image->name);
  spec.numbers("size", {texture.image_width, texture.image_height}, 2);
}

}  // namespace

void Sheets::name_after_clip(const Import& file, const Node& animation, std::string_view clip_name) {
  clip_names_.try_emplace({&file, animation.offset()}, clip_name);
}

std::string_view Sheets::of_picture(const SheetUser& user, NodeKind kind, const Picture& picture) {
  if (kind == NodeKind::sprite) return of_sprite(user, picture);
  if (kind != NodeKind::animated_sprite || !picture.frames.section) return {};
  const Animations& animations = animations_of(picture.frames);
  if (!animations.file) {
    const Section& frames = *picture.frames.section;
    user.omit({"the SpriteFrames", std::string(label_of(frames)), "it is missing, malformed or not text"});
    return {};
  }
  const auto named = animations.by_name.find(picture.animation);
  return of_animation(user, *animations.file, named == animations.by_name.end() ? animations.first : named->second,
                      picture.is_centered);
}

const Sheets::Animations& Sheets::animations_of(const Reference& frames) {
  const Resource resource = project_.resolve(*frames.file, *frames.section);
  const auto [known, is_new] = animations_.try_emplace(resource.section);
  Animations& animations = known->second;
  if (!is_new || resource.type != "SpriteFrames") return animations;
  try {
    const std::span<const Node> items = resource.value("animations").items();
    for (const Node& item : items) animations.by_name.try_emplace(entry(item, "name").text(), item);
    if (!items.empty()) animations.first = items.front();
    animations.file = resource.file;
    return animations;
  } catch (const ReadFault&) {
    return animations;
  }
}

std::string_view Sheets::of_sprite(const SheetUser& user, Picture picture) {
  if (!picture.has_region) picture.region = {};
  if (const auto known = of_sprites_.find({&user.file, picture}); known != of_sprites_.end())
    return use(user, known->second);

  const Texture& texture = textures_.of(picture.texture);
  if (texture.omission) user.omit(*texture.omission);
  if (!texture.image) return {};
  afford_frames(static_cast<std::uint64_t>(picture.columns) * static_cast<std::uint64_t>(picture.rows), budget_);
  const Rect area = picture.has_region ? picture.region : Rect{0, 0, texture.width, texture.height};
  const double width = area[2] / picture.columns, height = area[3] / picture.rows;
  std::vector<Frame> frames;
  for (int row = 0; row < picture.rows; ++row) {
    for (int column = 0; column < picture.columns; ++column) {
      frames.push_back({&texture, texture.cut({area[0] + column * width, area[1] + row * height, width, height})});
    }
  }
  return use(user, of_sprites_[{&user.file, picture}] = add(user, user.name, frames, picture.is_centered));
}

std::string_view Sheets::of_animation(const SheetUser& user, Import& file, const Node& animation, bool is_centered) {
  const std::span<const Node> items = entry(animation, "frames").items();
  if (items.empty()) return {};
  const AnimationId id{&file, animation.offset()};
  if (const auto known = of_animations_.find({id, is_centered}); known != of_animations_.end())
    return use(user, known->second);

  afford_frames(items.size(), budget_);
  std::vector<Frame> frames;
  for (const Node& item : items) {
    // Early 4.0 lists bare textures.
    const Texture& texture =
        textures_.of(reference_of({&file, item.is(Node::Kind::object) ? entry(item, "texture") : item}));
    frames.push_back({&texture, texture.cut({0, 0, texture.width, texture.height})});
  }
  const auto clip = clip_names_.find(id);
  const std::string name =
      clip != clip_names_.end() ? clip->second : fmt::format("{}/{}", user.name, entry(animation, "name").text());
  return use(user, of_animations_[{id, is_centered}] = add(user, name, frames, is_centered));
}

std::string Sheets::claim_name(std::string_view wanted) {
  budget_.spend_bytes(wanted.size());
  std::string base(wanted.substr(0, wanted.find('\0')));
  for (std::size_t& count = claims_[base];;) {
    if (++count == 1) return base;
    std::string numbered = fmt::format("{}#{}", base, count);
    if (claims_.try_emplace(numbered, 1).second) return numbered;
  }
}

Sheets::Sheet Sheets::add(const SheetUser& user, const std::string& wanted_name, const std::vector<Frame>& frames,
                          bool is_centered) {
  Sheet sheet{claim_name(wanted_name)};
  Tree tree;
  Spec whole(tree, user.offset);
  const Reading& reading = user.file.reading;
  const Location* image = nullptr;
  std::vector<Node> written;
  for (const auto& [texture, cell] : frames) {
    if (texture->omission) sheet.omissions.insert(*texture->omission);
    Spec frame(tree, user.offset);
    frame.numbers("rect", cell.rect, 4);
    if (cell.margin != Rect{}) frame.numbers("margin", cell.margin, 4);
    if (cell.rect != Rect{} && (!image || image->path != texture->image->path)) {
      add_image(image ? frame : whole, *texture, reading);
      if (!image) image = texture->image;
    }
    written.push_back(frame.object());
  }
  if (!is_centered) whole.numbers("pivot", {}, 2);
  whole.list("frames", written);
  reading.add_imported_sheet(sheet.name, user.offset, whole.object());
  return sheet;
}

std::string_view Sheets::use(const SheetUser& user, const Sheet& sheet) {
  for (const Omission& omission : sheet.omissions) user.omit(omission);
  return sheet.name;
}

}  // namespace animc::godot
