// Hashes every bit that a long scripted playback gives a game: golden_playback BLOB HASH_FILE [--update]
#include <algorithm>
#include <anim/anim.hpp>
#include <array>
#include <bit>
#include <fstream>
#include <iostream>
#include <random>
#include <string>
#include <vector>

namespace {

class Hash {
 public:
  template <class... Parts>
  void add(const Parts&... parts) {
    (add_one(parts), ...);
  }
  std::uint64_t value() const { return value_; }

 private:
  void add_one(std::integral auto number) {
    value_ = std::rotl((value_ ^ static_cast<std::uint64_t>(number)) * 0x9e37'79b9'7f4a'7c15, 29) + 1;
  }
  void add_one(float number) { add_one(std::bit_cast<std::uint32_t>(number)); }
  void add_one(double number) { add_one(std::bit_cast<std::uint64_t>(number)); }
  void add_one(anim::Ticks time) { add_one(time.count()); }
  void add_one(anim::Name name) { add_one(name.hash()); }

  std::uint64_t value_ = 0;
};

/// A game's own struct, which is not written in place.
struct Limb {
  double x = 0;
  float y = 0, angle = 0, alpha = 1;
  anim::Color color;
  int frame = 0;
};

/// Plays one player of each kind. The script comes from mt19937, whose numbers the standard fixes. Each is drawn in a
/// statement or a braced list of its own, as compilers order a call's arguments differently.
class Playback {
 public:
  explicit Playback(anim::BankView bank)
      : bank_(bank),
        nodes_(bank.target_count() + 1),
        limbs_(nodes_.size()),
        character_memory_(bank.rig("hero").bytes(character_room())),
        character_(bank.rig("hero"), character_memory_, character_room()) {
    nodes_[0].sheet.frames = lone_node_.sheet.frames = 17;
    set_up(of_nodes_, rooms_[0], nodes_);
    set_up(of_limbs_, rooms_[1], limbs_);
    roomless_.target(lone_node_);
    const anim::Callback record = [this](const anim::Event& event) { record_report(event); };
    for (anim::Player* player : players_)
      is_set_up_ &= player->on(anim::any_event, record) && player->on_finished(record) && player->on_window(record);
  }

  /// Zero if the script lost its grip: a kind of call was always refused, or a kind of output hardly came.
  std::uint64_t run() {
    constexpr int calls = 12'000;
    std::array<int, call_kinds> accepted{};
    for (int done = 0; done < calls; ++done) {
      const std::uint32_t kind = below(call_kinds), player = below(players_.size());
      const anim::Status status = call(kind, player);
      accepted[kind] += status ? 1 : 0;
      hash_.add(static_cast<int>(status.error()));
      record_player(*players_[player]);
      for (std::uint32_t frames = below(3); frames > 0; --frames) advance();
    }
    const auto is_rare = [](int count) { return count < calls / 100; };
    const bool has_grip = std::none_of(accepted.begin(), accepted.end(), is_rare) &&
                          std::none_of(reports_.begin(), reports_.end(), is_rare) && !is_rare(moves_) &&
                          !is_rare(quads_);
    return is_set_up_ && has_grip ? hash_.value() : 0;
  }

 private:
  static constexpr std::uint32_t call_kinds = 20;

  anim::Capacity room() const {
    anim::Capacity capacity = bank_.needs();
    capacity.layers = 2;
    return capacity;
  }
  anim::Capacity character_room() const {
    anim::Capacity capacity = room();
    capacity.targets = 0;
    return capacity;
  }

  template <class Custom>
  void set_up(anim::Player& player, std::vector<std::byte>& memory, std::vector<Custom>& nodes) {
    memory.resize(room().bytes());
    is_set_up_ &= static_cast<bool>(player.reserve(room(), memory));
    player.target(nodes[0]);
    for (std::size_t index = 0; index < bank_.target_count(); ++index)
      is_set_up_ &= static_cast<bool>(player.bind(bank_.target_at(index), nodes[index + 1]));
  }

  std::uint32_t below(std::size_t limit) { return static_cast<std::uint32_t>(random_() % limit); }
  float fraction() { return static_cast<float>(below(1001)) / 1000; }
  anim::Milliseconds time_below(std::uint32_t ms) { return anim::Milliseconds(below(ms * 1000) / 1000.0); }
  anim::Clip any_clip(const anim::Player& player) {
    if (&player == &roomless_) return bank_.clip(below(2) == 0 ? "bob" : "blush");
    return bank_.clip_at(below(bank_.clip_count()));
  }

  anim::Status call(std::uint32_t kind, std::uint32_t index) {
    anim::Player& player = *players_[index];
    const anim::Clip clip = any_clip(player), other = any_clip(player);
    const float weight = fraction();
    const anim::Milliseconds time = time_below(1500);
    const auto loop = static_cast<anim::Loop>(below(3));
    const bool is_first = below(2) == 0;
    anim::Layer layer = player.layer(is_first ? "arms" : "top");
    anim::Controls& controls = below(4) == 0 ? static_cast<anim::Controls&>(layer) : player;
    switch (kind) {
      case 0: return controls.play(clip);
      case 1: return controls.play(clip, {.loop = loop, .speed = 3.0 * weight, .time = time, .reverse = true});
      case 2: return controls.play(clip, {.slot = "beside", .weight = weight, .loop = loop, .offset = anim::now});
      case 3: return controls.play(clip, {.slot = "added", .weight = weight, .additive = true, .hold = is_first});
      case 4: return controls.blend(clip, other, weight);
      case 5: return controls.crossfade(clip, time);
      case 6: return controls.queue(clip);
      case 7: return controls.queue(clip, {.hold = true, .fade = time / 4});
      case 8: return controls.seek(time * 1000, {.fire = false});
      case 9: return controls.weight(is_first ? anim::base_slot : "beside", 2 * weight);
      case 10: return controls.speed(0.25 + 2.0 * weight);
      case 11: return controls.speed(anim::base_slot, 0.1 + 2.0 * weight);
      case 12: return player.set(is_first ? "speed" : "turn", 1.2 * weight - 0.1);
      case 13: return layer.crossfade(clip, time / 4, {.loop = anim::Loop::once, .out = time / 2});
      case 14: return layer.fade_out(time);
      case 15: return layer.strength(1.5F * weight);
      case 16: return loop == anim::Loop::once ? layer.mask(nullptr) : layer.mask(bank_.mask_at(below(2)));
      case 17: return is_first ? layer.stop() : player.stop().speed(1);
      case 18: return save(player, saved_[index]);
      default: return player.restore(saved_[index], bank_);
    }
  }

  /// A state saved on one platform must restore on another, so its bytes count too.
  anim::Status save(const anim::Player& player, std::vector<std::byte>& bytes) {
    bytes.assign(player.saved_size(), std::byte{});
    const anim::Status status = player.save(bytes);
    for (const std::byte byte : bytes) hash_.add(std::to_integer<unsigned>(byte));
    return status;
  }

  void advance() {
    const anim::Milliseconds dt = time_below(60);
    anim::EventLog log(log_buffer_);
    if (below(2) == 0) {
      anim::advance(players_, dt, log);
    } else {
      for (anim::Player* player : players_) player->advance(dt, log);
    }
    for (const anim::LoggedEvent& event : log) {
      hash_.add(event.index);
      record_report(event);
    }
    for (const anim::Player* player : players_) record_player(*player);
    for (const anim::Node& node : nodes_) record_node(node);
    for (const Limb& limb : limbs_) hash_.add(limb.x, limb.y, limb.angle, limb.alpha, limb.color.pack(), limb.frame);
    record_picture();
  }

  void record_report(const anim::Report& report) {
    ++reports_[static_cast<std::size_t>(report.kind)];
    hash_.add(static_cast<int>(report.kind), report.name, report.hook, report.at, report.weight, report.clip.name(),
              report.layer, report.data["power"].number());
  }

  void record_node(const anim::Node& node) {
    hash_.add(node.x, node.y, node.scale_x, node.scale_y, node.angle, node.alpha, node.color.pack(), node.frame,
              node.visible);
  }

  void record_player(const anim::Player& player) {
    hash_.add(player.time(), player.total(), player.duration(), player.slot_count(), player.fading(), player.motion().x,
              player.motion().y, player.inside("air"));
    moves_ += player.motion().x != 0 ? 1 : 0;
    record_node(player.target().read());
    player.for_each_value(
        [this](anim::Name name, const anim::Value& value) { hash_.add(name, value.number, anim::Name(value.label)); });
  }

  void record_picture() {
    const float turn = fraction();
    character_.place({.x = 300 * turn, .angle = 7 * turn, .scale_x = -1.5F, .color = {250, 255, 128, 200}});
    for (const anim::Transform& world : character_.world())
      hash_.add(world.xx, world.xy, world.yx, world.yy, world.x, world.y);
    std::array<anim::Quad, max_quads> quads;
    for (const anim::Quad& quad : character_.draw(quads)) {
      ++quads_;
      hash_.add(quad.part, quad.image.index(), quad.rect.x, quad.rect.height, quad.color.pack());
      for (const anim::Point corner : quad.corners) hash_.add(corner.x, corner.y);
    }
    anim::FixedMesh<max_quads> mesh;
    is_set_up_ &= static_cast<bool>(mesh.add(character_));
    for (const anim::Vertex& vertex : mesh.vertices())
      hash_.add(vertex.x, vertex.y, vertex.u, vertex.v, vertex.color.pack());
    for (const anim::Run& run : mesh.runs()) hash_.add(run.image.index(), run.first_index, run.index_count);
  }

  static constexpr std::size_t max_quads = 9;

  anim::BankView bank_;
  std::vector<anim::Node> nodes_;
  std::vector<Limb> limbs_;
  anim::Node lone_node_;
  std::array<std::vector<std::byte>, 2> rooms_;
  std::vector<std::byte> character_memory_;
  anim::Player of_nodes_, of_limbs_, roomless_;
  anim::Character character_;
  std::array<anim::Player*, 4> players_{&of_nodes_, &roomless_, &of_limbs_, &character_};
  std::array<std::vector<std::byte>, 4> saved_;
  std::vector<anim::LoggedEvent> log_buffer_ = std::vector<anim::LoggedEvent>(64);
  std::mt19937 random_{1};
  Hash hash_;
  std::array<int, 4> reports_{};  ///< Of each kind.
  int moves_ = 0, quads_ = 0;
  bool is_set_up_ = true;
};

std::uint64_t playback_hash(const char* blob, bool wide_vectors) {
  const auto bank = anim::Bank::open(blob, {.wide_vectors = wide_vectors});
  if (!bank) std::cerr << blob << ": " << bank.error().message() << '\n';
  return bank ? Playback(*bank).run() : 0;
}

}  // namespace

int main(int argc, char** argv) {
  if (argc < 3) {
    std::cerr << "usage: golden_playback BLOB HASH_FILE [--update]\n";
    return 2;
  }
  const std::uint64_t wide = playback_hash(argv[1], true), narrow = playback_hash(argv[1], false);
  std::cout << std::hex << "wide vectors: " << wide << "\nnarrow:       " << narrow << '\n';
  if (wide == 0 || wide != narrow) return 1;
  if (argc > 3 && std::string_view(argv[3]) == "--update") std::ofstream(argv[2]) << std::hex << wide << '\n';

  std::uint64_t golden = 0;
  std::ifstream(argv[2]) >> std::hex >> golden;
  std::cout << "golden:       " << golden << '\n';
  return wide == golden ? 0 : 1;
}
