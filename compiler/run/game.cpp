#include "run/game.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "run/script_player.hpp"

namespace animc {
namespace {

constexpr std::uint32_t script_slots = 8;

void require(anim::Status status) {
  if (!status) throw ScriptError(fmt::format("the script needs more than a player can hold: {}", status.message()));
}

}  // namespace

Game::Game(anim::BankView bank, const Setup& setup) : library_(bank) {
  anim::Capacity capacity = bank.needs();
  capacity.slots = script_slots;
  capacity.callbacks = static_cast<std::uint32_t>(setup.callbacks);
  capacity.layers = static_cast<std::uint32_t>(std::min<std::size_t>(setup.layers, anim::Capacity::max_slots_in_all));
  if (setup.rig) {
    const anim::Rig rig = bank.rig(*setup.rig);
    if (!rig) throw ScriptError(fmt::format("the blob has no rig '{}'", *setup.rig));
    // A clip that was not made for the rig may still switch its parts' sheets.
    capacity.targets = 0;
    capacity.values += static_cast<std::uint32_t>(rig.part_count());
    memory_.resize(rig.bytes(capacity));
    require(character_.emplace(library_, rig, memory_, capacity).status());
    return;
  }
  if (capacity.targets + capacity.values > anim::Capacity::max_outputs) require(anim::Error::no_room_for_targets);
  memory_.resize(capacity.bytes());
  require(plain_player_.reserve(capacity, memory_));
  node_.sheet.frames = setup.frames;
  plain_player_.target(node_);
  targets_.resize(bank.target_count(), node_);
  for (std::size_t index = 0; index < targets_.size(); ++index)
    require(plain_player_.bind(bank.target_at(index), targets_[index]));
}

anim::Status Game::put(anim::Name name, const std::function<void(anim::Node&)>& write,
                       std::optional<anim::Name> sheet) {
  if (character_) {
    anim::Node* part = name == "." ? character_->target().as() : character_->part(name);
    if (part == nullptr) part = character_->bound(name).as();
    if (part == nullptr) return anim::Error::unknown_part;
    const auto index = static_cast<std::size_t>(static_cast<anim::Part*>(part) - character_->parts().data());
    const anim::Status status = sheet ? character_->sheet(character_->rig().part_at(index), *sheet) : anim::Status{};
    if (status) write(*part);
    return status;
  }
  anim::Node* node = name == "." ? &node_ : plain_player_.bound(name).as();
  if (node == nullptr || sheet) return node == nullptr ? anim::Error::unknown_node : anim::Error::unknown_rig;
  late_puts_.emplace_back([node, write] { write(*node); })();
  return {};
}

anim::Status Game::save() {
  saved.resize(player().saved_size());
  return player().save(saved);
}

/// A game sees to its nodes before it restores. This one takes the layers off them, and spares whatever the script has
/// just put there.
anim::Status Game::restore() {
  if (!character_ && !saved.empty() && !player().destroyed() && player().layer_count() != 0) {
    is_restoring_ = true;
    player().stop();
    is_restoring_ = false;
    for (const std::function<void()>& put_again : late_puts_) put_again();
  }
  return player().restore(saved);
}

}  // namespace animc
