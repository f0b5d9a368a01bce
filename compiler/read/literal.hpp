// Text -> tree, for a file that is one JavaScript literal. JSON is such a file.
#pragma once

#include <string_view>
#include <vector>

#include "read/scanner.hpp"
#include "read/tree.hpp"

namespace animc {

class LiteralParser {
 public:
  /// Lets the owner use up the parts of a large file one by one, so that the whole tree is never held.
  class Consumer {
   public:
    virtual ~Consumer() = default;
    /// Offers a part of the root or of the root's `clips`. `key` is null in an array. A part that is taken becomes a
    /// `compiled` node.
    virtual bool take(const Node* key, const Node& value) = 0;
  };

  /// `text` has a NUL after its last byte.
  LiteralParser(std::string_view text, Tree& tree, Consumer* consumer = nullptr)
      : scanner_(text), tree_(tree), consumer_(consumer) {}

  /// Accepts what Aseprite writes and JSON lacks: line breaks in strings, and `inf` and `nan` as numbers.
  void allow_aseprite_slips() {
    scanner_.allow_line_breaks_in_strings();
    allows_c_numbers_ = true;
  }

  /// Throws a ReadFault.
  Node parse();
  /// Faults that were read past, such as a missing comma.
  const std::vector<ReadFault>& slips() const { return slips_; }

 private:
  Node value(int depth, bool offer_parts = false);
  Node unusual_value();
  Node array(int depth, bool offer_parts);
  Node object(int depth, bool offer_parts);
  Node key();
  Node string();
  double number();
  void colon();
  void open(int depth);
  bool close(char bracket);
  void separate(char bracket);
  void supply_comma(char bracket);
  Node offer(Node key, Node value, Tree::Mark mark);

  Scanner scanner_;
  Tree& tree_;
  Consumer* consumer_;
  bool allows_c_numbers_ = false;
  std::vector<Node> items_;  // Of all the arrays that are open.
  std::vector<Member> members_;
  std::vector<ReadFault> slips_;
};

/// Whether the first token of a text is `{` or `[`.
bool starts_with_bracket(std::string_view text);

}  // namespace animc
