#pragma once

#include <cstring>
#include <deque>
#include <map>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "clip/checker.hpp"
#include "clip/curves.hpp"

namespace animc {

inline constexpr int max_steps = 10'000;

/// The eases of one build, each made once however it is spelled.
class EaseTable {
 public:
  struct Entry {
    std::unique_ptr<Ease> ease;  ///< Null for linear.
    bool is_used = false;

    /// For a segment that takes this ease.
    const Ease* use() {
      is_used = true;
      return ease.get();
    }
  };

  /// Never null: an ease that is faulty is reported, and read as linear.
  Entry* read(const Checker& check, const Node& node);

  /// The eases that some segment takes, sorted by text. The table cannot be used afterwards.
  std::vector<std::unique_ptr<const Ease>> take_used();

 private:
  Entry* parse(const Checker& check, const Node& node);
  Entry* parse_array(const Checker& check, const Node& node);
  Entry* parse_function(const Checker& check, const Node& node);
  Entry* bezier(const Checker& check, const Node& node, std::span<const double> points);
  Entry* steps(const Checker& check, const Node& node);
  Entry* intern(Ease ease);

  /// Names are short, and looked up for most keys.
  struct SpellingHash {
    std::size_t operator()(std::string_view text) const noexcept {
      if (text.size() < 4 || text.size() > 10) return std::hash<std::string_view>()(text);
      std::uint32_t head = 0, tail = 0;
      std::memcpy(&head, text.data(), 4);
      std::memcpy(&tail, text.data() + text.size() - 4, 4);
      return head * 31 + tail;
    }
  };

  Entry linear_;
  std::map<std::string, Entry> by_text_;
  std::unordered_map<std::string_view, Entry*, SpellingHash> by_spelling_;
  std::deque<std::string> spellings_;
};

}  // namespace animc
