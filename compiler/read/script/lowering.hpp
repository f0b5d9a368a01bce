#pragma once

#include <map>

#include "read/reader.hpp"
#include "read/script/evaluator.hpp"

namespace animc::script {

/// Writes values out as trees, in which what is not known is a `handled` node.
class Lowering {
 public:
  Lowering(const Reading& reading, Evaluator& evaluator);

  /// Reports what is not known. The tree lasts until `forget_trees`.
  Node lower(const Value& value);
  /// For a value that may be another program's. It reports nothing, and puts a function in place of what is not known,
  /// which the checks of a clip refuse.
  Node lower_tentatively(const Value& value);
  /// Enough of a value to tell its shape. Reports nothing.
  Node outline(const Value& value);
  void forget_trees();

 private:
  Node node(const Value& value, bool is_ease);
  Node container(const Container& parts, std::uint32_t offset);
  Node ease(const Closure& function, std::uint32_t offset);
  Node outline(const Value& value, int levels);
  Node assemble(const Container& parts, std::span<const Member> members, std::uint32_t offset);
  Node report(const Unknown& unknown);

  const Reading& reading_;
  Evaluator& evaluator_;
  Tree tree_;
  Allowance allowance_;
  bool is_tentative_ = false;
  // A faulty ease has an empty text. Frames do not last, so the eases that were made in calls are kept apart.
  std::map<std::pair<FunctionId, const Frame*>, std::string> ease_texts_, framed_ease_texts_;
  std::map<std::pair<const Container*, int>, Node> outlines_;
};

}  // namespace animc::script
