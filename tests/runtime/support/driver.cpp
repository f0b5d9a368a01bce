#include "driver.hpp"

#include <cmath>

namespace anim::test {
namespace {

void add_report(Digest& digest, const Report& report) {
  if (trace != nullptr) *trace << "    report";
  digest.add(static_cast<int>(report.kind), report.name, report.clip.name(), report.layer, report.at, report.weight,
             report.data.size(), report.data.number());
  if (trace != nullptr) *trace << '\n';
}

void add_controls(Digest& digest, const Controls& controls) {
  digest.add("|", controls.paused(), controls.fading(), controls.time(), controls.total(), controls.duration(),
             controls.speed(), controls.weight("upper"), controls.time("upper"));
  for (std::size_t slot = 0; slot < controls.slot_count(); ++slot) digest.add(controls.clip_at(slot).name());
}

bool is_sound(const Node& node) {
  return !std::isnan(node.x) && !std::isnan(node.y) && !std::isnan(node.scale_x) && !std::isnan(node.scale_y) &&
         !std::isnan(node.angle) && node.alpha >= 0 && node.alpha <= 1 && node.frame >= 0 &&
         (node.sheet.frames == 0 || node.frame < node.sheet.frames);
}

}  // namespace

/// Players that share the driver's tick. They report nothing, and play a blob of their own that is never replaced.
struct Driver::Crowd {
  Crowd(const Library& library, bool wide_vectors)
      : blob(cast(), {.checksum = false, .wide_vectors = wide_vectors}), stage(library) {
    for (const Name name : {"main", "driven", "last"}) stage.player(name);
    stage->target(nodes[0]).play(blob["hop"], {.loop = Loop::loop});
    stage.player("last")->target(nodes[1]).blend(blob["hop"], blob["empty"], 0.25F, {.loop = Loop::pingpong});
  }

  Blob blob;
  std::array<Node, 2> nodes;
  FixedStage<3> stage;
};

Game any_game(Choices& choices) {
  const std::size_t kind = choices.below(8);
  return {.is_character = kind >= 5, .needs_room = kind != 4, .handlers_call = choices.one_in(2)};
}

Route any_route(Choices& choices, const Game& game) {
  return {.tick = static_cast<Route::Tick>(choices.below(game.is_character ? 2 : 3)),
          .wide_vectors = choices.one_in(2),
          .struct_nodes = choices.one_in(2) ? static_cast<unsigned>(choices.below(16)) : 0,
          .has_idle_struct = choices.one_in(3),
          .has_room = game.needs_room || choices.one_in(4),
          .has_spare_room = choices.one_in(2),
          .listens = game.handlers_call || choices.one_in(2)};
}

Driver::Driver(const Game& game, const Route& route, Choices source, const Bytes& bytes)
    : choices(source),
      game_(game),
      route_(route),
      blob_(std::make_unique<Blob>(bytes, OpenOptions{.checksum = false, .wide_vectors = route.wide_vectors})),
      log_buffer_(log_size) {
  must(library.mount(bank()));
  if (route.tick != Route::Tick::alone) crowd_ = std::make_unique<Crowd>(library, route.wide_vectors);
  if (game.is_character) {
    memory_.resize(bank().rig_at(0).bytes(capacity()));
    character_ = std::make_unique<Character>(library, bank().rig_at(0), memory_, capacity());
    player_ = character_.get();
  } else {
    if (route.tick != Route::Tick::stage) lone_player_ = std::make_unique<Player>(library);
    player_ = lone_player_ ? lone_player_.get() : crowd_->stage.player("driven");
    if (route.has_room) must(change_room(capacity(), 0));
    scene.in_place[1].sheet.frames = scene.structs[1].sheet.frames = 6;
    for (std::size_t index = 0; index < (game.needs_room ? node_names.size() : 1); ++index) {
      const bool is_struct = (route.struct_nodes >> index & 1) != 0;
      must(player_->bind(node_names[index], is_struct ? Binding(scene.structs[index]) : scene.in_place[index]));
    }
    if (route.has_idle_struct && route.has_room) must(player_->bind("idle struct", idle_struct_));
  }
  if (!route.listens || (character_ && !*character_)) return;
  const Callback listener = [this](const Event& event) { hear(event); };
  for (const Status status :
       {player_->on(any_event, listener), player_->on_finished(listener), player_->on_window(listener)})
    must(status);
  must(library.hook("hook", [this](const Event& event) {
    if (&event.player == player_) hear(event);
  }));
}

Driver::~Driver() = default;

Capacity Driver::capacity() const {
  const std::uint32_t spare = route_.has_spare_room ? 30 : 0;
  return {.targets = (game_.is_character ? 0 : 5) + spare,
          .values = 24 + spare,
          .callbacks = Capacity::built_in_callbacks + spare,
          .layers = 2,
          .parameters = 3,
          .points = 3,
          .windows = 2};
}

void Driver::hear(const Event& event) {
  add_report(heard_, event);
  ++heard_count;
  if (on_heard) on_heard(event);
  if (game_.handlers_call && !choices.done() && choices.one_in(8)) in_handler(*this);
}

Status Driver::advance(Time dt, EventLog& log) {
  if (route_.tick == Route::Tick::alone || depth_ > 1) return player_->advance(dt, log);
  if (route_.tick == Route::Tick::stage) return crowd_->stage.tick(dt, log);
  return anim::advance(std::array{&crowd_->stage.main(), player_, crowd_->stage.player("last")}, dt, log);
}

Status Driver::make(const Call& call) {
  if (trace != nullptr) *trace << (depth_ == 0 ? "" : "    handler: ") << call << '\n';
  EventLog log(log_buffer_);
  ++depth_;
  const bool is_advance = call.kind == Call::Kind::advance;
  const Status status = is_advance ? advance(call.time, log) : test::make(call, *player_, log);
  --depth_;
  for (const LoggedEvent& event : log) {
    expect(event.index == (route_.tick == Route::Tick::alone ? 0 : 1), "a log gives the player's index");
    add_report(logged_, event);
    if (on_logged) on_logged(event);
  }
  free_what_is_left();
  return is_advance && status.error() != Error::bad_number ? Status{} : status;
}

Status Driver::change_blob(const Bytes& bytes) {
  if (trace != nullptr) *trace << "reload\n";
  auto fresh = std::make_unique<Blob>(bytes, OpenOptions{.checksum = false, .wide_vectors = route_.wide_vectors});
  const BankView old = bank();
  must(library.replace(old, fresh->bank()));
  old_blobs_.push_back(std::exchange(blob_, std::move(fresh)));
  ++depth_;
  Status status = player_->reload();
  if (status.error() == Error::handlers_too_deep) {
    must(library.replace(bank(), old));
    blob_.swap(old_blobs_.back());
  } else if (status.error() == Error::buffer_too_small) {
    old_rooms_.push_back(std::exchange(memory_, Bytes(character_->reload_bytes(bank()))));
    status = character_->reload(bank(), memory_);
  }
  --depth_;
  free_what_is_left();
  return status;
}

Status Driver::change_room(const Capacity& capacity, std::size_t misalignment) {
  if (trace != nullptr) *trace << "reserve\n";
  Bytes memory(misalignment + (character_ ? character_->reload_bytes(bank()) : capacity.bytes()));
  const std::span<std::byte> room = std::span(memory).subspan(misalignment);
  // A character's reload may call handlers, which may change the room again.
  old_rooms_.push_back(std::exchange(memory_, std::move(memory)));
  ++depth_;
  const Status status = character_ ? character_->reload(bank(), room) : player_->reserve(capacity, room);
  --depth_;
  // A character that reports a lack of room has still moved.
  if (character_ ? status.error() == Error::handlers_too_deep : !status) memory_.swap(old_rooms_.back());
  free_what_is_left();
  return status;
}

/// The reports of a running call point into the blob and, for a layer's name, into the room.
void Driver::free_what_is_left() {
  if (depth_ != 0) return;
  old_blobs_.clear();
  old_rooms_.clear();
}

void Driver::move_player() {
  if (character_) {
    character_ = std::make_unique<Character>(std::move(*character_));
    player_ = character_.get();
  } else if (lone_player_) {
    lone_player_ = std::make_unique<Player>(std::move(*lone_player_));
    player_ = lone_player_.get();
  }
}

void Driver::look_at_character(Digest& digest) {
  for (const Part& part : character_->parts()) {
    digest.add("|", Node(part), bank().sheet_name(part.sheet), part.z_index, part.flip_h, part.skew);
  }
  std::array<Quad, 8> quads;
  for (const Quad& quad : character_->draw(quads)) {
    const Point corner = quad.corners[2];
    digest.add(quad.part, quad.image.name(), quad.rect.x, quad.color.pack(), std::isnan(corner.x) ? 0 : corner.x);
  }
}

std::uint64_t Driver::look_at_pose(Attributes attributes) {
  Digest digest;
  if (trace != nullptr) *trace << "    pose";
  if (character_) look_at_character(digest);
  for (std::size_t index = 0; !character_ && index < node_names.size(); ++index) {
    digest.add("|", player_->bound(node_names[index]).read());
    if (attributes == Attributes::include) digest.add(scene.in_place[index].attribute + scene.structs[index].attribute);
  }
  std::uint64_t in_any_order = 0;
  player_->for_each_value([&](Name name, const Value& value) {
    if (attributes == Attributes::skip && name == "glow") return;
    Digest one;
    one.add("|", name, static_cast<int>(value.kind), value.number, value.label);
    in_any_order += one.value();
  });
  if (trace != nullptr) *trace << '\n';
  return digest.value() + in_any_order;
}

std::uint64_t Driver::look() {
  Digest digest = std::exchange(logged_, {});
  if (trace != nullptr) *trace << "    state";
  add_controls(digest, *player_);
  for (std::size_t index = 0; index < player_->layer_count(); ++index) {
    const Layer layer = player_->layer_at(index);
    add_controls(digest, layer);
    digest.add(layer.name(), layer.strength(), layer.mask().name());
  }
  digest.add("|", player_->motion().x, player_->motion().y, player_->inside("air"), player_->inside("hurts"),
             player_->parameter("speed"));
  if (trace != nullptr) *trace << '\n';
  return digest.value() + look_at_pose();
}

void Driver::check() {
  for (const Name name : node_names) expect(is_sound(player_->bound(name).read()), "nodes hold numbers in range");
  expect(player_->time() >= Ticks{0} && player_->time() <= player_->duration(), "the position is in the clip");
  expect(std::isfinite(player_->motion().x), "motion is a number");
  player_->for_each_value([](Name, const Value& value) { expect(!std::isnan(value.number), "values are numbers"); });
}

}  // namespace anim::test
