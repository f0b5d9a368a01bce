// A player with room, a node and a log, for tests of single calls.
#pragma once

#include "blob.hpp"
#include "support/catch.hpp"

namespace anim::test {

using namespace std::chrono_literals;

inline double ms(Ticks time) { return Milliseconds(time).count(); }

/// A track that goes from one value to another in 100 ms. `fields` is such as `type: 'x'`.
inline std::string ramp(const std::string& fields, const std::string& from, const std::string& to) {
  return "{" + fields + ", keys: [{t: 0, v: " + from + "}, {t: 100, v: " + to + "}]}";
}

/// An entry of a map of clips, 100 ms long.
inline std::string clip(const std::string& name, const std::string& tracks, const std::string& fields = "") {
  return name + ": {duration: 100, tracks: [" + tracks + "], " + fields + "},";
}

struct Fixture {
  explicit Fixture(const std::string& clips) : blob(clips) {
    must(player.reserve(room));
    player.target(node);
    must(player.on(any_event, [this](const Event& event) { note(event.name.text()); }));
    must(player.on_finished([this](const Event& event) { note("finished:" + std::string(event.clip.name().text())); }));
  }

  void note(std::string_view word) { log.append(log.empty() ? "" : " ").append(word); }
  /// What was noted since the last call.
  std::string heard() { return std::exchange(log, {}); }

  std::string clips() const {
    std::string names;
    for (std::size_t slot = 0; slot < player.slot_count(); ++slot) {
      names.append(slot == 0 ? "" : " ").append(player.clip_at(slot).name().text());
    }
    return names;
  }

  Blob blob;
  FixedLibrary<> library{blob.bank()};
  Room<Capacity{.targets = 2, .values = 3}> room;
  Node node;
  Player player{library};
  std::string log;
};

}  // namespace anim::test
