// Random clips in every layout of the blob, against closed forms and through every way of writing a pose.
#include <fmt/format.h>

#include <random>

#include "accuracy.hpp"
#include "closed_forms.hpp"
#include "runtime/support/blob.hpp"
#include "support/catch.hpp"

namespace anim::test {
namespace {

struct Kind {
  const char* fields;
  Channel first;
  unsigned width;
  float limit = 0;  ///< If above 0, keys lie between 0 and this.
  bool is_value = false;
};

/// The tracks that one target can have together. Targets take the two sets in turn.
const std::array<std::vector<Kind>, 2> kinds{{{{"type: 'position'", Channel::x, 2},
                                               {"type: 'scale'", Channel::scale_x, 2},
                                               {"type: 'color'", Channel::red, 4, 255},
                                               {"type: 'rotation'", Channel::angle, 1},
                                               {"type: 'alpha'", Channel::alpha, 1, 1}},
                                              {{"type: 'y'", Channel::y, 1},
                                               {"type: 'scale', axis: 'x'", Channel::scale_x, 1},
                                               {"type: 'sprite'", Channel::frame, 1, 40},
                                               {"name: 'v'", Channel::x, 1, 0, true}}}};

struct Key {
  double time;
  std::array<float, 4> value;
  const ClosedForm* ease;  ///< Of the segment that ends here.
};

struct Track {
  Kind kind;
  std::size_t target;
  std::vector<Key> keys;

  /// The first key after a time.
  std::size_t after(double time) const {
    return static_cast<std::size_t>(std::ranges::upper_bound(keys, time, {}, &Key::time) - keys.begin());
  }

  double at(double time, unsigned component) const {
    const std::size_t next = after(time);
    if (next == 0 || next == keys.size()) return (next == 0 ? keys.front() : keys.back()).value[component];
    const Key &from = keys[next - 1], &to = keys[next];
    const double u = (time - from.time) / (to.time - from.time);
    return std::lerp(double{from.value[component]}, double{to.value[component]}, u > 0 ? to.ease->curve(u) : 0);
  }

  /// What the segment at a time covers, overshoot included.
  double range_at(double time, unsigned component) const {
    const std::size_t next = after(time);
    if (next == 0 || next == keys.size()) return 0;
    double low = 0, high = 1;
    for (const double u : {0.2, 0.8}) {
      low = std::min(low, keys[next].ease->curve(u));
      high = std::max(high, keys[next].ease->curve(u));
    }
    return (high - low) * std::abs(double{keys[next].value[component]} - keys[next - 1].value[component]);
  }
};

struct Shape {
  std::vector<ClosedForm> eases = all_eases();
  double duration = 1000;
  std::size_t targets = 2, keys = 5;
  bool shares_keys = false;
  bool one_ease_a_track = false;
  float magnitude = 500;
  int samples = 100;
};

class RandomClip {
 public:
  RandomClip(const Shape& shape, unsigned seed) : shape_(shape), random_(seed) {
    for (std::size_t target = 0; target < shape.targets; ++target) {
      for (const Kind& kind : kinds[target % 2]) add_track(kind, target);
    }
  }

  const std::vector<Track>& tracks() const { return tracks_; }
  static std::string target_name(std::size_t target) { return target == 0 ? "." : fmt::format("t{:04}", target); }

  std::string source() const {
    std::string text =
        fmt::format("nothing: {{duration: 1, loop: true}}, c: {{duration: {}, tracks: [", shape_.duration);
    for (const Track& track : tracks_) {
      text += fmt::format("{{{}, target: '{}', keys: [", track.kind.fields, target_name(track.target));
      for (const Key& key : track.keys) {
        const std::vector<double> numbers(key.value.begin(), key.value.begin() + track.kind.width);
        const std::string list = fmt::format("{}", fmt::join(numbers, ","));
        text += fmt::format("{{t: {}, v: {}, ease: '{}'}},", key.time,
                            numbers.size() == 1 ? list : fmt::format("[{}]", list), key.ease->name);
      }
      text += "]},\n";
    }
    return text + "]}";
  }

  /// Both ends, some keys and the ticks beside them, and random times.
  std::vector<Ticks> times() {
    const Ticks end = to_ticks(shape_.duration);
    std::vector<Ticks> times{Ticks{0}, end};
    for (int count = 0; count < shape_.samples; ++count) {
      const Track& track = tracks_[random_() % tracks_.size()];
      const Ticks key = to_ticks(track.keys[random_() % track.keys.size()].time);
      times.push_back(std::clamp(key + Ticks{count % 3 - 1}, Ticks{0}, end));
      times.push_back(to_ticks(share() * shape_.duration));
    }
    return times;
  }

 private:
  double share() { return static_cast<double>(random_()) / 0x1p32; }

  /// Times lie on a grid, so that some are at the ends and some are shared.
  std::vector<Key> timeline() {
    std::vector<Key> keys(shape_.keys - (shape_.shares_keys ? 0 : random_() % (shape_.keys / 2 + 1)));
    const std::size_t cells = 8 * shape_.keys;
    for (Key& key : keys) {
      const double time = static_cast<double>(random_() % (cells + 1)) / static_cast<double>(cells) * shape_.duration;
      key.time = std::min(to_ms(to_ticks(time)), shape_.duration);
      key.ease = &shape_.eases[(shape_.one_ease_a_track ? tracks_.size() : next_ease_++) % shape_.eases.size()];
    }
    std::ranges::stable_sort(keys, {}, &Key::time);
    return keys;
  }

  void add_track(const Kind& kind, std::size_t target) {
    Track track{kind, target, shape_.shares_keys && !tracks_.empty() ? tracks_.front().keys : timeline()};
    for (Key& key : track.keys) {
      for (float& number : key.value) {
        number = static_cast<float>(kind.limit > 0 ? share() * kind.limit : (2 * share() - 1) * shape_.magnitude);
        if (kind.limit > 1) number = std::max(std::round(number), 2.0F);
      }
    }
    tracks_.push_back(std::move(track));
  }

  const Shape& shape_;
  std::mt19937 random_;
  std::size_t next_ease_ = 0;
  std::vector<Track> tracks_;
};

/// The clip's pure samples.
struct Poses {
  Poses(Clip clip, Ticks time) : nodes(1 + clip.target_count()), values(clip.value_count()) {
    clip.sample(time, nodes, values);
  }

  float of(const Track& track, unsigned component) const {
    const Pose& pose = track.kind.is_value ? values[track.target / 2] : nodes[track.target];
    return pose.numbers[static_cast<unsigned>(track.kind.first) + component];
  }

  std::vector<Pose> nodes, values;
};

struct GameNode {
  float x = 0, y = 0, scale_x = 1, scale_y = 1, angle = 0, alpha = 1;
  Color color;
  std::int32_t frame = 0;
};

/// A player of the clip. A second, empty slot makes it mix.
template <class Own>
class Writer {
 public:
  Writer(const Blob& blob, bool mixes) : targets_(blob["c"].target_count()), room_(blob.bank().needs().bytes()) {
    REQUIRE(player_.target(own_).reserve(blob.bank().needs(), room_));
    for (std::size_t index = 0; index < targets_.size(); ++index) {
      REQUIRE(player_.bind(blob["c"].target_at(index), targets_[index]));
    }
    player_.play(blob["c"]);
    if (mixes) player_.play(blob["nothing"], {.slot = "other"});
  }

  bool writes(const Poses& poses, Ticks time) {
    player_.seek(time);
    bool same = true;
    for (std::size_t index = 0; index < poses.nodes.size(); ++index) {
      Node expected;
      apply(poses.nodes[index], expected);
      same &= expected == (index == 0 ? player_.target().read() : targets_[index - 1]);
    }
    for (std::size_t index = 0; index < poses.values.size(); ++index) {
      same &= player_.value(player_.clip().value_at(index)) == poses.values[index].value().number;
    }
    return same;
  }

 private:
  Own own_;
  std::vector<Node> targets_;
  Bytes room_;
  Player player_;
};

void check_track(const Track& track, const Poses& poses, const Poses& baseline, double time, double duration) {
  const std::size_t next = track.after(time);
  const double near_key =
      std::ranges::min(track.keys, {}, [time](const Key& key) { return std::abs(key.time - time); }).time;
  for (unsigned component = 0; component < track.kind.width; ++component) {
    const float sample = poses.of(track, component), other = baseline.of(track, component);
    const auto curve = [&](double at) { return track.at(at, component); };
    const double range = std::max(track.range_at(time, component), track.range_at(time + duration * 1e-6, component));
    if (std::bit_cast<std::uint32_t>(sample) == std::bit_cast<std::uint32_t>(other) &&
        (time == near_key ? sample == curve(time) : is_accurate(sample, curve, time, duration, range, near_key))) {
      continue;
    }
    FAIL(fmt::format("{} at {} ms, ease {}: {} (baseline {}) in place of {}", track.kind.fields, time,
                     next < track.keys.size() ? track.keys[next].ease->name : "none", sample, other, curve(time)));
  }
}

void check(const Shape& shape, unsigned seeds = 2) {
  for (unsigned seed = 0; seed < seeds; ++seed) {
    CAPTURE(seed);
    RandomClip clip(shape, seed);
    const Blob blob(clip.source()), narrow(blob.opened()->bytes(), {.wide_vectors = false});
    Writer<Node> direct(blob, false), mixed(blob, true);
    Writer<GameNode> game_direct(blob, false), game_mixed(narrow, true);
    for (const Ticks time : clip.times()) {
      const Poses poses(blob["c"], time), baseline(narrow["c"], time);
      for (const Track& track : clip.tracks()) check_track(track, poses, baseline, to_ms(time), shape.duration);
      CAPTURE(time.count());
      REQUIRE((direct.writes(poses, time) && game_direct.writes(poses, time)));
      REQUIRE((mixed.writes(poses, time) && game_mixed.writes(poses, time)));
    }
  }
}

/// With only these, no track becomes a spline.
std::vector<ClosedForm> table_eases() {
  std::vector<ClosedForm> eases = named_eases();
  std::erase_if(eases, [](const ClosedForm& ease) { return ease.name.starts_with("circ"); });
  return eases;
}

TEST_CASE("every ease is accurate on every type of track") {
  for (const ClosedForm& ease : all_eases()) check({.eases = {ease}, .keys = 4}, 1);
}

TEST_CASE("every layout is accurate") {
  const std::vector<ClosedForm> eases = GENERATE(table_eases(), all_eases());
  SECTION("short lanes") { check({.eases = eases, .samples = 20}, 10); }
  SECTION("lanes of one or two keys") { check({.eases = eases, .keys = 2, .samples = 5}, 10); }
  SECTION("long lanes") { check({.eases = eases, .keys = 60}); }
  SECTION("tracks too long for lanes") { check({.eases = eases, .keys = 300}, 1); }
  SECTION("shared rows") { check({.eases = eases, .targets = 4, .keys = 12, .shares_keys = true}); }
  SECTION("more tracks than a batch holds") {
    check({.eases = eases, .targets = 70, .one_ease_a_track = true, .samples = 10}, 1);
    check({.eases = eases, .targets = 70, .shares_keys = true, .samples = 10}, 1);
  }
}

TEST_CASE("clips of any length are accurate") {
  const double duration = GENERATE(0.01, 1.0, 3050.0, 600'000.0, 86'400'000.0);
  CAPTURE(duration);
  check({.duration = duration, .targets = 10, .one_ease_a_track = true, .samples = 40}, 1);
}

TEST_CASE("values of any size are accurate") {
  const float magnitude = GENERATE(1e-30F, 1e30F, std::numeric_limits<float>::max());
  CAPTURE(magnitude);
  check({.targets = 4, .keys = 12, .magnitude = magnitude});
}

TEST_CASE("more eases than the blob's table holds are accurate") {
  Shape shape{.eases = {}, .targets = 20, .keys = 24, .samples = 30};
  for (double index = 0; index < 1300; ++index) {
    const double exponent = 2 + index / 1024;
    shape.eases.push_back({fmt::format("powIn({})", exponent), [exponent](double u) { return std::pow(u, exponent); }});
  }
  check(shape, 1);
}

}  // namespace
}  // namespace anim::test
