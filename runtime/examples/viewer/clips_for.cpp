#include "clips_for.hpp"

#include <algorithm>

namespace {

/// The rig whose name is this one, or the longest leading part of its path.
anim::Rig namesake(anim::Name name, anim::BankView bank) {
  std::string_view path = name.text();
  while (!bank.rig(path) && path.find('/') != std::string_view::npos) path = path.substr(0, path.rfind('/'));
  return bank.rig(path);
}

/// A clip with targets fits if the character has one of them, as a Godot scene has those of the scene that it inherits.
/// Any other fits unless it belongs to a rig whose pictures the character does not show.
bool fits(anim::Clip clip, const anim::Character& character, anim::BankView bank) {
  for (std::size_t index = 0; index < clip.target_count(); ++index) {
    if (character.bound(clip.target_at(index))) return true;
  }
  const std::span<const anim::Part> parts = character.parts();
  const anim::Rig owner = namesake(clip.name(), bank);
  const auto shows_owner = [&](const anim::Part& part) { return namesake(bank.sheet_name(part.sheet), bank) == owner; };
  return owner ? std::any_of(parts.begin(), parts.end(), shows_owner) : clip.target_count() == 0;
}

}  // namespace

std::vector<anim::Clip> clips_for(anim::Rig rig, anim::BankView bank) {
  std::vector<std::byte> memory(rig.bytes());
  const anim::Character character(rig, memory);

  std::vector<anim::Clip> clips;
  for (std::size_t index = 0; index < bank.clip_count(); ++index) clips.push_back(bank.clip_at(index));
  const bool has_its_own =
      std::any_of(clips.begin(), clips.end(), [&](anim::Clip clip) { return namesake(clip.name(), bank) == rig; });
  std::erase_if(clips, [&](anim::Clip clip) {
    const anim::Rig owner = namesake(clip.name(), bank);
    return owner != rig && ((owner && has_its_own) || !fits(clip, character, bank));
  });

  const auto nearness = [stem = rig.name().text()](anim::Clip clip) {
    const std::string_view name = clip.name().text();
    return std::mismatch(stem.begin(), stem.end(), name.begin(), name.end()).first - stem.begin();
  };
  std::stable_sort(clips.begin(), clips.end(), [&](anim::Clip a, anim::Clip b) { return nearness(a) > nearness(b); });
  clips.emplace_back();
  return clips;
}
