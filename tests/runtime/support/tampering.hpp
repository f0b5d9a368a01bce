// Blobs and saved states that were changed and then given a right checksum. Each check throws if one does harm.
#pragma once

#include "layout.hpp"
#include "rig.hpp"

namespace anim::test {

/// Changes a few bytes or words after the stamp.
inline void tamper(Bytes& bytes, Choices& choices) {
  for (std::size_t count = 1 + choices.below(4); count > 0; --count) {
    const std::size_t words = (bytes.size() - schema::body_offset) / 4;
    std::byte* place = &bytes[schema::body_offset + 4 * choices.below(words)];
    std::uint32_t word = 0;
    std::memcpy(&word, place, sizeof word);
    switch (choices.below(4)) {
      case 0: word ^= 1U << choices.below(32); break;
      case 1: word += static_cast<std::uint32_t>(choices.below(33)) - 16; break;
      case 2: word = static_cast<std::uint32_t>(choices.below(0x1'0000)) * 0x1'0001; break;
      default:
        word = choices.among({0U, 1U, 0xffU, 0x7fff'ffffU, 0x8000'0000U, 0xffff'ffffU, 0x7f80'0000U, 0x7eff'ffffU,
                              0xfeff'ffffU, 0x5380'0000U, 0x7fef'ffffU});
    }
    std::memcpy(place, &word, sizeof word);
  }
  schema::seal(bytes);
}

inline void read_all(Data data, Digest& digest) {
  digest.add(data.key(), data.text(), data.number(), data.boolean(), static_cast<bool>(data["foot"]));
  for (std::size_t index = 0; index < data.size(); ++index) read_all(data[index], digest);
}

inline void read_all(Clip clip, Digest& digest) {
  digest.add(clip.name().text(), clip.next().text(), clip.byte_size());
  for (std::size_t index = 0; index < clip.target_count(); ++index) digest.add(clip.target_at(index).text());
  for (std::size_t index = 0; index < clip.event_count(); ++index) read_all(clip.event_at(index).data, digest);
  std::array<Pose, 4> nodes, values;
  for (int third = 0; third <= 3; ++third) {
    clip.sample(clip.duration() * third / 3, nodes, values, third);
    for (const Pose& pose : nodes) {
      for (const float number : pose.numbers) expect(!std::isnan(number), "samples are numbers");
    }
    for (const Pose& pose : values) digest.add(pose.value().label);
  }
}

/// Reads and plays all that the bytes hold. False if they do not open.
inline bool check_blob(std::span<const std::byte> bytes, Choices choices) {
  const Blob blob(bytes, {.wide_vectors = choices.one_in(2)});
  if (!blob.opened()) return false;
  Rig rig(blob.bank(), choices);
  Digest digest;
  rig.library.for_each_missing_hook([&](Name name) { digest.add(name.text()); });
  for (std::size_t index = 0; index < blob.bank().clip_count(); ++index) {
    const Clip clip = blob.bank().clip_at(index);
    read_all(clip, digest);
    rig.player.play(clip);
    rig.player.advance(clip.duration() / 3);
    rig.check();
    rig.player.play(clip, {.slot = "layer", .additive = index % 2 != 0});
    rig.player.advance(clip.duration() / 2);
    rig.player.for_each_unbound_target([&](Name name) { digest.add(name.text()); });
    rig.look();
    rig.check();
  }
  rig.player.restore(saved(rig.player));
  rig.player.reload();
  for (int count = 0; count < 8; ++count) rig.playback_call();
  rig.check();
  return digest.value() != 0;  // Using the digest keeps the reads from being optimised away.
}

inline bool check_tampered_blob(Choices choices) {
  Bytes bytes = cast();
  tamper(bytes, choices);
  return check_blob(bytes, choices);
}

/// False if the state is refused.
inline bool check_tampered_state(Choices choices) {
  static const Blob blob(cast());
  Rig rig(blob.bank(), choices);
  for (std::size_t count = rig.choices.below(16); count > 0; --count) rig.playback_call();
  const Bytes before = saved(rig.player);
  Bytes state = before;
  tamper(state, rig.choices);
  if (!rig.player.restore(state)) {
    expect(saved(rig.player) == before, "a refused state changes nothing");
    return false;
  }
  for (int count = 0; count < 12; ++count) {
    rig.look();
    rig.check();
    rig.playback_call();
  }
  return true;
}

}  // namespace anim::test
