#include "knight.hpp"

#include <algorithm>
#include <vector>

#include "clip_names.hpp"

using namespace std::chrono_literals;

namespace {

constexpr float pixels_per_ms = 0.15F, margin = 60;

/// The targets that only carry others: `a/b` hangs from `a`.
constexpr std::string_view joints[] = {"body",        "far_leg",   "near_leg", "body/cape",
                                       "body/shield", "body/head", "body/arm", "body/arm/sword"};

/// The targets that are drawn, back to front.
constexpr std::string_view boxes[] = {"shadow",
                                      "body/cape/cloth",
                                      "far_leg/greave",
                                      "far_leg/boot",
                                      "near_leg/greave",
                                      "near_leg/boot",
                                      "body/shield/rim",
                                      "body/shield/field",
                                      "body/tabard",
                                      "body/belt",
                                      "body/head/plume",
                                      "body/head/helmet",
                                      "body/head/visor",
                                      "body/arm/sleeve",
                                      "body/arm/sword/blade",
                                      "body/arm/sword/guard",
                                      "body/arm/sword/fist"};

}  // namespace

Knight::Knight(const anim::Library& library) : library_(library), player_(library) {
  player_.reserve(room_);
  player_.target(nodes_[""]);
  for (const std::string_view name : joints) player_.bind(name, nodes_[name]);
  for (const std::string_view name : boxes) player_.bind(name, nodes_[name]);
  // The clip says when he may move again, so the animator can tune that too.
  player_.on("recover", [this] { attacking_ = false; });
  take_rest_pose();
  player_.play(clips::idle);
}

void Knight::update(anim::Milliseconds elapsed, int heading) {
  if (player_.clip().name() != clips::attack) attacking_ = false;
  if (!attacking_) {
    // Asking for the clip that is already playing does nothing.
    player_.crossfade(heading != 0 ? clips::walk : clips::idle, 160ms);
    const float stride = pixels_per_ms * static_cast<float>(elapsed.count() * heading);
    footing_.x = std::clamp(footing_.x + stride, margin, screen_width - margin);
    if (heading != 0) footing_.scale_x = footing_.scale_y * static_cast<float>(heading);
  }
  player_.advance(elapsed);
}

void Knight::attack() {
  if (!attacking_) attacking_ = static_cast<bool>(player_.crossfade(clips::attack, 90ms, {.restart = true}));
}

void Knight::take_hit() { player_.play(clips::hit, {.slot = "flash", .restart = true, .additive = true}); }

void Knight::reload() {
  player_.reload();
  take_rest_pose();
}

void Knight::draw(Canvas& canvas) const {
  for (const std::string_view name : boxes) canvas.box(placement_of(name));
}

/// Sizes, colours and joints' places need no player: one sample sets them, and they stay.
void Knight::take_rest_pose() {
  const anim::Clip rest = library_.clip(clips::rest);
  std::vector<anim::Pose> poses(1 + rest.target_count());
  rest.sample(0ms, poses);
  for (auto& entry : nodes_) entry.second = {};
  for (std::size_t index = 0; index < rest.target_count(); ++index) {
    if (anim::Node* node = player_.bound(rest.target_at(index)).as()) anim::apply(poses[1 + index], *node);
  }
}

Placement Knight::placement_of(std::string_view part) const {
  const std::size_t slash = part.rfind('/');
  const std::string_view parent = slash == std::string_view::npos ? "" : part.substr(0, slash);
  return (part.empty() ? placement() : placement_of(parent)).child(nodes_.at(part));
}
