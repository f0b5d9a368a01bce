#include "world.hpp"

#include <array>
#include <cmath>
#include <iostream>

#include "crowd.hpp"
#include "screen.hpp"

namespace {

/// Where a weapon lands on a body, if it does. The clips' windows say when a weapon hurts, and for how long its victim
/// is then safe, so one swing is one hit.
std::optional<anim::Point> blow(Figure& attacker, anim::Name weapon, Figure& victim, anim::Name body) {
  constexpr float reach = 65;
  if (!attacker.inside("hurts") || victim.inside("reeling")) return std::nullopt;
  const anim::Point from = attacker.where(weapon), to = victim.where(body);
  if (std::hypot(to.x - from.x, to.y - from.y) > reach) return std::nullopt;
  return anim::Point{(from.x + to.x) / 2, (from.y + to.y) / 2};
}

}  // namespace

std::optional<anim::Name> World::missing_from(anim::BankView bank) {
  for (const anim::Name rig : {"stands", "fan", "field", "dummy", "knight", "dust", "spark"}) {
    if (!bank.rig(rig)) return rig;
  }
  for (const anim::Name clip :
       {"stands/breeze", "fan/watch", "fan/cheer", "dummy/idle", "dummy/struck", "knight/move", "knight/turn",
        "knight/attack", "knight/hit", "knight/wince", "dust/puff", "spark/flash"}) {
    if (!bank.clip(clip)) return clip;
  }
  if (!bank.mask("knight/upper")) return "knight/upper";
  return std::nullopt;
}

World::World(anim::BankView bank)
    : bank_(bank),
      stands_(bank.rig("stands"), {}),
      crowd_(seat_crowd(bank)),
      field_(bank.rig("field"), {}),
      dummy_(bank.rig("dummy"), {.x = 660, .y = 474, .scale_x = fighter_scale, .scale_y = fighter_scale}),
      knight_(bank) {
  stands_.play("stands/breeze");
  dummy_.play("dummy/idle");
}

void World::update(Steering steering, anim::Milliseconds elapsed) {
  knight_.steer(steering, elapsed);

  std::array<anim::LoggedEvent, 256> buffer;
  anim::EventLog log(buffer);
  anim::advance(figures(), elapsed, log);
  for (const anim::LoggedEvent& event : log) {
    if (event.kind != anim::Report::Kind::event) continue;
    std::cout << event.clip.name().text() << ": " << event.name.text() << '\n';
    if (event.name == "step") add_effect("dust", "dust/puff", knight_.where("shadow"));
  }

  trade_blows();
  std::erase_if(effects_, [](const Figure& effect) { return !effect.playing(); });
}

void World::trade_blows() {
  if (const auto at = blow(knight_, "body/arm/hand/sword/edge", dummy_, "post/body")) {
    anim::Placement footing = dummy_.placement();
    footing.scale_x = knight_.placement().scale_x;  // It reels the way that he faces.
    dummy_.place(footing).play("dummy/struck", {.restart = true});
    add_effect("spark", "spark/flash", *at);
    cheer(crowd_, *at);
  }
  if (const auto at = blow(dummy_, "post/body/arm/flail/ball", knight_, "body/head")) {
    knight_.flinch();
    add_effect("spark", "spark/flash", *at);
  }
}

void World::add_effect(anim::Name rig, anim::Name clip, anim::Point at) {
  const anim::Placement spot{.x = at.x, .y = at.y, .scale_x = knight_.placement().scale_x, .scale_y = fighter_scale};
  effects_.emplace_back(bank_.rig(rig), spot).play(clip);
}

void World::reload(anim::BankView bank) {
  for (Figure* figure : figures()) figure->reload(bank);
  bank_ = bank;
}

std::vector<Figure*> World::figures() {
  std::vector<Figure*> all{&stands_};
  for (Figure& fan : crowd_) all.push_back(&fan);
  all.insert(all.end(), {&field_, &dummy_, &knight_});
  for (Figure& effect : effects_) all.push_back(&effect);
  return all;
}
