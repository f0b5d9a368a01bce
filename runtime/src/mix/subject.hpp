#pragma once

#include "mix/kept.hpp"
#include "mix/values.hpp"

namespace anim::detail {

/// One output, and where its channels come from when no clip gives them.
class Subject {
 public:
  Subject(const Outputs& outputs, std::uint32_t index) : outputs_(outputs), output_(outputs[index]), index_(index) {}

  Marks& marks() const { return output_.marks; }
  Memory& memory() const { return outputs_.memory(index_); }
  bool is_value() const { return output_.value != 0; }
  /// A fade's old side holds the bools and enums of a value, but not a part's sheet.
  bool holds_switches() const { return is_value() && outputs_.value(output_)->property != Property::sheet; }

  /// Whether it is a value with no rest value, and no property of a part.
  bool may_show_nothing() const { return is_value() && rest().channels == 0; }
  /// Whether it is a plain value that the own slots do not give.
  bool is_unlisted() const {
    return is_value() && outputs_.value(output_)->property == Property::none && marks().animated == 0;
  }

  /// What it would show now without additive slots and layers. A value may lack a bool or a label.
  Row present() const;
  /// The same under a layer, where a value that the own slots do not give is at rest, or else 0.
  Row below() const;
  /// Empty without a rig.
  Row rest() const;
  /// What the points of an own slot's blend give for the channels that they lack.
  Row before_blend() const;

  /// What lies under the additive slots and layers that the last write left on it.
  Row held(Channels which) const;
  /// Where the own slots' fade starts.
  Row frozen() const;
  /// Adds those of a row's channels that are among `which` to that.
  void freeze(const Row& row, Channels which) const;

 private:
  const Outputs& outputs_;
  Output& output_;
  std::uint32_t index_;
};

}  // namespace anim::detail
