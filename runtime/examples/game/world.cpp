#include "world.hpp"

#include <iostream>

#include "clip_names.hpp"

World::World(const anim::Library& library) : library_(library), knight_(library), crowd_(library) {
  anim::Player& player = knight_.player();
  player.on(anim::any_event, [](const anim::Event& event) {
    std::cout << event.clip.name().text() << ": " << event.name.text() << '\n';
  });
  player.on("step", [this] { start_effect(clips::dust, 12); });
  player.on("strike", [this](const anim::Event& event) {
    start_effect(clips::spark, static_cast<float>(event.data["reach"].number()));
    crowd_.cheer(knight_.placement().origin);
  });
}

void World::update(anim::Milliseconds elapsed, int heading) {
  knight_.update(elapsed, heading);
  crowd_.update(elapsed);
  for (Effect& effect : effects_) effect.player.advance(elapsed);
}

void World::reload() {
  knight_.reload();
  crowd_.reload();
  for (Effect& effect : effects_) effect.player.reload();
}

void World::draw(Canvas& canvas) const {
  canvas.rectangle({0, 0, screen_width, 290}, {20, 24, 36});
  crowd_.draw(canvas);
  canvas.rectangle({0, 282, screen_width, 10}, {70, 80, 106});
  canvas.rectangle({0, 292, screen_width, 148}, {36, 43, 62});
  canvas.rectangle({0, 440, screen_width, 100}, {112, 96, 78});
  knight_.draw(canvas);
  for (const Effect& effect : effects_) {
    if (effect.player.playing()) canvas.box(effect.placement.child(effect.node));
  }
}

void World::start_effect(anim::Name clip, float ahead) {
  Effect& effect = effects_[effects_started_++ % effects_.size()];
  effect = {knight_.placement().child({.x = ahead}), {}, anim::Player(library_)};
  effect.player.target(effect.node).play(clip);
}
