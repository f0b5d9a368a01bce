// The game that a script stands for: a player with room for all that the script uses, and its nodes.
#pragma once

#include <functional>
#include <map>
#include <string>
#include <vector>

#include "anim/anim.hpp"

namespace animc {

struct ScriptNode : anim::Node {
  std::map<std::string, float> attributes;
  void set_attribute(anim::Name name, float number) { attributes[std::string(name.text())] = number; }
};

class Game {
 public:
  struct Setup {
    std::int32_t frames = 0;  ///< Of every node's sheet.
    std::optional<std::string> rig;
    std::size_t layers = 0, callbacks = 0;
  };

  /// Throws a ScriptError if the rig is unknown, or the script needs more than a player can hold.
  Game(anim::BankView bank, const Setup& setup);

  anim::BankView bank() const { return library_.banks().front(); }
  anim::Player& player() { return character_ ? *character_ : plain_player_; }
  /// Null without a rig.
  anim::Character* character() { return character_ ? &*character_ : nullptr; }
  const ScriptNode& own_node() const { return node_; }
  /// One for each of the blob's targets, unless there is a rig.
  const std::vector<ScriptNode>& targets() const { return targets_; }

  /// Writes to a part or a target, or with `.` to the own node.
  anim::Status put(anim::Name name, const std::function<void(anim::Node&)>& write, std::optional<anim::Name> sheet);
  /// Any call but `put` has been made.
  void note_call() { late_puts_.clear(); }

  anim::Status save();
  anim::Status restore();
  bool is_restoring() const { return is_restoring_; }

  std::vector<std::byte> saved;
  /// The script's own listeners by name. `off` spares the others, which write the report.
  std::map<std::string_view, anim::Subscription> handlers;
  /// Summed over the present step.
  double motion_x = 0, motion_y = 0;

 private:
  anim::FixedLibrary<1, 0, 0> library_;
  std::vector<std::byte> memory_;
  ScriptNode node_;
  std::vector<ScriptNode> targets_;
  anim::Player plain_player_{library_};
  std::optional<anim::Character> character_;
  std::vector<std::function<void()>> late_puts_;
  bool is_restoring_ = false;
};

}  // namespace animc
