// Maps a blob and plays its clips on the terminal, one after the other: anim_play BLOB [CLIP...]
#include <algorithm>
#include <anim/anim.hpp>
#include <chrono>
#include <cstdio>
#include <string>
#include <thread>
#include <vector>

#include "printable.hpp"

namespace {

using namespace std::chrono_literals;

constexpr auto frame_time = 50ms;
constexpr anim::Ticks longest_showing = 2s;

void draw(anim::Ticks time, anim::Ticks duration, const anim::Node& node, const std::string& events) {
  std::string bar(12, '.');
  std::fill_n(bar.begin(), time * std::ssize(bar) / duration, '#');
  std::printf("%s %5.0f %6.1f %6.1f %5.2f %5.2f %6.2f %5.2f %5d%s\n", bar.c_str(), anim::Milliseconds(time).count(),
              node.x, node.y, node.scale_x, node.scale_y, node.angle, node.alpha, node.frame, events.c_str());
  std::fflush(stdout);
}

/// Plays one pass of a clip in real time, a line a frame.
anim::Status show(const anim::Bank& bank, anim::Clip clip) {
  // A clip of several parts writes to named targets. This shows the first of them.
  anim::Node node;
  std::vector<std::byte> room(bank.needs().bytes());
  anim::Player player;
  std::string events;
  const auto note_event = [&events](const anim::Event& event) { events += "  " + printable(event.name); };
  anim::Status status = player.reserve(bank.needs(), room);
  if (status) status = player.bind(clip.target_count() > 0 ? clip.target_at(0) : ".", node);
  if (status) status = player.on(anim::any_event, note_event);
  if (status) status = player.play(clip, {.speed = 1});
  if (!status) return status;

  const std::string part = clip.target_count() > 0 ? " (" + printable(clip.target_at(0)) + ")" : "";
  std::printf("\n%s%s\n%18s %6s %6s %11s %6s %5s %5s  events\n", printable(clip.name()).c_str(), part.c_str(), "ms",
              "x", "y", "scale", "angle", "alpha", "frame");
  const anim::Ticks end = std::min(clip.duration(), longest_showing);
  for (anim::Ticks time{};;) {
    draw(time, clip.duration(), node, std::exchange(events, {}));
    if (time == end) return {};
    const anim::Ticks step = std::min<anim::Ticks>(frame_time, end - time);
    std::this_thread::sleep_for(anim::Milliseconds(step));
    player.advance(step);
    time += step;
  }
}

int fail(const char* subject, const char* message) {
  std::fprintf(stderr, "%s: %s\n", subject, message);
  return 1;
}

}  // namespace

int main(int argc, char** argv) {
  if (argc < 2) return fail("usage", "anim_play BLOB [CLIP...]");
  const auto bank = anim::Bank::open(argv[1]);
  if (!bank) return fail(argv[1], bank.error().message());

  std::vector<anim::Name> names(argv + 2, argv + argc);
  for (std::size_t index = 0; argc == 2 && index < bank->clip_count(); ++index) {
    names.push_back(bank->clip_at(index).name());
  }
  for (const anim::Name name : names) {
    const anim::Status status = show(*bank, bank->clip(name));
    if (!status) return fail(printable(name).c_str(), status.message());
  }
  return 0;
}
