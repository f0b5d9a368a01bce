// Blobs and saved states that were changed and then given a right checksum.
#include <cmath>

#include "driver.hpp"
#include "layout.hpp"
#include "properties.hpp"

namespace anim::test {
namespace {

/// Changes a few bytes or words after the stamp.
void tamper(Bytes& bytes, Choices& choices) {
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

void read_all(Data data, Digest& digest) {
  digest.add(data.key(), data.text(), data.number(), data.boolean(), static_cast<bool>(data["foot"]));
  for (std::size_t index = 0; index < data.size(); ++index) read_all(data[index], digest);
}

void read_all(Clip clip, Digest& digest) {
  digest.add(clip.name().text(), clip.next().text(), clip.byte_size());
  for (std::size_t index = 0; index < clip.target_count(); ++index) digest.add(clip.target_at(index).text());
  for (std::size_t index = 0; index < clip.event_count(); ++index) read_all(clip.event_at(index).data, digest);
  for (std::size_t index = 0; index < clip.window_count(); ++index) {
    digest.add(clip.window_at(index).name);
    read_all(clip.window_at(index).data, digest);
  }
  for (std::size_t index = 0; index < clip.marker_count(); ++index) digest.add(clip.marker_at(index).name);
  for (std::size_t index = 0; index < clip.point_count(); ++index) digest.add(clip.point_at(index).clip.name());
  for (std::size_t index = 0; index < clip.parameter_count(); ++index) digest.add(clip.parameter_at(index));
  std::array<Pose, 4> nodes, values;
  for (int third = 0; third <= 3; ++third) {
    clip.sample(clip.duration() * third / 3, nodes, values, third);
    for (const Pose& pose : nodes) {
      for (const float number : pose.numbers) expect(!std::isnan(number), "samples are numbers");
    }
    for (const Pose& pose : values) digest.add(pose.value().label);
  }
}

void read_art(BankView bank, Digest& digest) {
  for (std::size_t index = 0; index < bank.image_count(); ++index) {
    const Image image = bank.image_at(index);
    digest.add(image.name(), image.width(), image.bytes().empty() ? 0 : std::to_integer<int>(image.bytes().back()));
  }
  for (std::size_t index = 0; index < bank.sheet_count(); ++index)
    digest.add(bank.sheet_name(bank.sheet(bank.sheet_at(index))));
  for (std::size_t index = 0; index < bank.mask_count(); ++index)
    digest.add(bank.mask_at(index).name(), bank.mask_at(index).match("arm/hand").weight);
  for (std::size_t index = 0; index < bank.rig_count(); ++index) {
    const Rig rig = bank.rig_at(index);
    for (std::size_t part = 0; part < rig.part_count(); ++part) digest.add(rig.part_at(rig.parent_of(part)));
  }
}

/// Plays each clip alone, beside itself and on a layer.
void play_all(Driver& driver, Digest& digest) {
  Player& player = driver.player();
  const BankView bank = driver.bank();
  if (bank.mask_count() != 0) player.layer("arms").mask(bank.mask_at(0));
  for (std::size_t index = 0; index < bank.clip_count(); ++index) {
    const Clip clip = bank.clip_at(index);
    for (std::size_t each = 0; each < clip.parameter_count(); ++each) player.set(clip.parameter_at(each), 0.7);
    player.play(clip);
    player.advance(clip.duration() / 3);
    driver.check();
    player.play(clip, {.slot = "beside", .additive = index % 2 != 0});
    player.layer("arms").crossfade(clip, clip.duration());
    player.advance(clip.duration() / 2);
    player.for_each_unbound_target([&](Name name) { digest.add(name); });
    player.for_each_inside([&](Name name) { digest.add(name); });
    driver.look();
    driver.check();
    if (Character* character = driver.character()) digest.add(static_cast<bool>(FixedMesh<8>().add(*character)));
  }
}

}  // namespace

bool check_blob(std::span<const std::byte> bytes, Choices choices) {
  const Blob blob(bytes);
  if (!blob.opened()) return false;
  Digest digest;
  for (std::size_t index = 0; index < blob.bank().clip_count(); ++index) read_all(blob.bank().clip_at(index), digest);
  read_art(blob.bank(), digest);
  digest.add(blob.bank().needs().bytes(), needs({blob.bank().clip_at(0)}).bytes());

  constexpr std::size_t most_memory = 1U << 20;
  const bool is_character = choices.one_in(2) && blob.bank().rig_at(0) && blob.bank().rig_at(0).bytes() < most_memory;
  Driver driver({.is_character = is_character}, {.wide_vectors = choices.one_in(2)}, choices,
                {bytes.begin(), bytes.end()});
  if (is_character && !*driver.character()) return true;
  driver.library.for_each_missing_hook([&](Name name) { digest.add(name); });
  play_all(driver, digest);
  driver.player().restore(saved(driver.player()));
  driver.player().reload();
  for (int count = 0; count < 8; ++count) driver.any_call_now();
  driver.check();
  return digest.value() != 0;  // Using the digest keeps the reads from being optimised away.
}

bool check_tampered_blob(Choices choices) {
  Bytes bytes = cast();
  tamper(bytes, choices);
  return check_blob(bytes, choices);
}

bool check_tampered_state(Choices choices) {
  const Game game = any_game(choices);
  Driver driver(game, {}, choices);
  for (std::size_t count = driver.choices.below(16); count > 0; --count) driver.any_call_now();
  const Bytes before = saved(driver.player());
  Bytes state = before;
  tamper(state, driver.choices);
  if (!driver.player().restore(state)) {
    expect(saved(driver.player()) == before, "a refused state changes nothing");
    return false;
  }
  // A state also holds what the game wrote to its nodes, which may be anything, so only harm counts here.
  for (int count = 0; count < 12; ++count) {
    driver.look();
    driver.any_call_now();
  }
  return true;
}

}  // namespace anim::test
