// Hashes every bit that a long scripted playback gives a game: golden_playback BLOB HASH_FILE [--update]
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

/// The script comes from mt19937, whose numbers the standard fixes. Each is drawn in a statement or a braced list of
/// its own, as compilers order a call's arguments differently.
class Playback {
 public:
  explicit Playback(anim::BankView bank) : bank_(bank), nodes_(bank.target_count() + 1), room_(bank.needs().bytes()) {
    is_set_up_ = static_cast<bool>(player_.reserve(bank.needs(), room_));
    player_.target(nodes_[0]);
    nodes_[0].sheet.frames = 17;
    for (std::size_t index = 0; index < bank.target_count(); ++index) {
      is_set_up_ = is_set_up_ && player_.bind(bank.target_at(index), nodes_[index + 1]);
    }
    const anim::Callback record = [this](const anim::Event& event) {
      ++events_;
      hash_.add(event.name, event.hook, event.at, event.weight, event.clip.name(), event.data["power"].number());
    };
    is_set_up_ = is_set_up_ && player_.on(anim::any_event, record) && player_.on_finished(record);
  }

  /// Zero if the script lost its grip: a kind of call was always refused, or hardly an event fired.
  std::uint64_t run() {
    constexpr int calls = 20'000;
    std::array<int, call_kinds> accepted{};
    for (int done = 0; done < calls; ++done) {
      const std::uint32_t kind = below(call_kinds);
      const anim::Status status = call(kind);
      accepted[kind] += status ? 1 : 0;
      hash_.add(static_cast<bool>(status));
      record_state();
      for (std::uint32_t frames = below(12); frames > 0; --frames) {
        player_.advance(time_below(40));
        record_state();
      }
    }
    for (const int count : accepted) {
      if (count == 0) return 0;
    }
    return is_set_up_ && events_ > calls / 10 ? hash_.value() : 0;
  }

 private:
  static constexpr std::uint32_t call_kinds = 12;

  std::uint32_t below(std::size_t limit) { return static_cast<std::uint32_t>(random_() % limit); }
  float fraction() { return static_cast<float>(below(1001)) / 1000; }
  anim::Milliseconds time_below(std::uint32_t ms) { return anim::Milliseconds(below(ms * 1000) / 1000.0); }
  anim::Clip any_clip() { return bank_.clip_at(below(bank_.clip_count())); }

  anim::Status call(std::uint32_t kind) {
    const anim::Clip clip = any_clip(), other = any_clip();
    const float weight = fraction();
    const anim::Milliseconds time = time_below(1500);
    const auto loop = static_cast<anim::Loop>(below(3));
    switch (kind) {
      case 0: return player_.play(clip);
      case 1: return player_.play(clip, {.loop = loop, .speed = 3.0 * weight, .time = time, .reverse = true});
      case 2: return player_.play(clip, {.slot = "layer", .weight = weight, .loop = loop, .offset = anim::now});
      case 3: return player_.play(clip, {.slot = "extra", .weight = weight, .additive = true});
      case 4: return player_.blend(clip, other, weight);
      case 5: return player_.crossfade(clip, time);
      case 6: return player_.queue(clip);
      case 7: return player_.seek(time * 1000, {.fire = false});
      case 8: return player_.weight("layer", 2 * weight);
      case 9: return player_.speed(0.25 + 2.0 * weight);
      case 10: return save();
      default: return player_.restore(saved_, bank_);
    }
  }

  /// A state saved on one platform must restore on another, so its bytes count too.
  anim::Status save() {
    saved_.assign(player_.saved_size(), std::byte{});
    const anim::Status status = player_.save(saved_);
    for (const std::byte byte : saved_) hash_.add(std::to_integer<unsigned>(byte));
    return status;
  }

  void record_state() {
    hash_.add(player_.time(), player_.total(), player_.slot_count(), player_.fading());
    for (const anim::Node& node : nodes_) {
      hash_.add(node.x, node.y, node.scale_x, node.scale_y, node.angle, node.alpha, node.color.pack(), node.frame,
                node.visible);
    }
    player_.for_each_value(
        [this](anim::Name name, const anim::Value& value) { hash_.add(name, value.number, anim::Name(value.label)); });
  }

  anim::BankView bank_;
  std::vector<anim::Node> nodes_;
  std::vector<std::byte> room_, saved_;
  anim::Player player_;
  std::mt19937 random_{1};
  Hash hash_;
  int events_ = 0;
  bool is_set_up_ = false;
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
