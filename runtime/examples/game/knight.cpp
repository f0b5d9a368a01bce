#include "knight.hpp"

#include <algorithm>

#include "screen.hpp"

using namespace std::chrono_literals;

namespace {

constexpr float walking_speed = 120, running_speed = 300, acceleration = 900;
constexpr float margin = 70;

}  // namespace

Knight::Knight(anim::BankView bank)
    : Figure(bank.rig("knight"), {.x = 200, .y = 484, .scale_x = fighter_scale, .scale_y = fighter_scale},
             {.layers = 3}) {
  require(play("knight/move"));
  require(layer("arms").mask("knight/upper"));  // The legs go on walking while he swings.
}

void Knight::steer(Steering steering, anim::Milliseconds elapsed) {
  const float seconds = std::chrono::duration<float>(elapsed).count();
  anim::Placement footing = placement();

  if (static_cast<float>(steering.heading) * footing.scale_x < 0) {
    footing.scale_x = -footing.scale_x;
    speed_ = 0;
    layer("turn").play("knight/turn", {.restart = true});
  }

  const float wanted = steering.heading == 0 ? 0 : steering.running ? running_speed : walking_speed;
  speed_ += std::clamp(wanted - speed_, -acceleration * seconds, acceleration * seconds);
  set("speed", speed_);

  const float stride = (footing.scale_x > 0 ? speed_ : -speed_) * seconds;
  footing.x = std::clamp(footing.x + stride, margin, screen_width - margin);
  place(footing);
}

void Knight::attack() {
  // The clip's window says when he may swing again, so the animator can tune that too.
  if (!inside("swinging")) layer("arms").crossfade("knight/attack", 60ms, {.restart = true, .out = 200ms});
}

void Knight::flinch() {
  layer("flinch").play("knight/hit", {.restart = true, .additive = true});
  layer("flinch").play("knight/wince", {.slot = "eyes"});  // A frame cannot be added, so it has a slot of its own.
}
