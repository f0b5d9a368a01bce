#include "read/unroll/flipbook.hpp"

namespace animc {

std::vector<Member> flipbook_fields(const Flipbook& book, std::uint32_t offset, Tree& tree, UnrollBudget& budget) {
  const std::uint64_t frames = book.lengths.size();
  const bool turns = book.ping_pong && frames > 1;
  const std::uint64_t cycle = turns ? 2 * frames - 2 : frames;
  const std::uint64_t counted = turns ? 1 + book.passes * (frames - 1) : book.passes * frames;
  const std::uint64_t shown = book.passes == 0 ? cycle : counted;
  budget.spend_keys(shown);

  const auto number = [&](double value) { return Node::number(value, offset); };
  const auto word = [&](std::string_view text) { return Node::string_view(text, offset); };
  std::vector<Node> keys;
  std::size_t index = 0;
  double beats = 0;
  const auto now = [&] { return number(beats * 1000 / book.beats_per_second); };
  const auto add_key = [&] {
    const Node frame = number(static_cast<double>(book.first_frame + index));
    keys.push_back(tree.object({field("t", now()), field("v", frame), field("ease", word("step"))}, offset));
  };
  for (std::uint64_t count = 0; count < shown; ++count) {
    const std::uint64_t phase = count % cycle;
    const std::uint64_t forward = phase < frames ? phase : cycle - phase;
    index = static_cast<std::size_t>(book.backwards ? frames - 1 - forward : forward);
    add_key();
    beats += book.lengths[index];
  }
  // Keys that all lie in the first millisecond would be taken for fractions of the clip.
  if (keys.back().find("t")->as_number() <= 1 && shown > 1) add_key();

  const Node track = tree.object({field("type", word("sprite")), field("keys", tree.array(keys, offset))}, offset);
  return {field("duration", now()), field("loop", Node::boolean(book.passes == 0, offset)),
          field("tracks", tree.array({track}, offset))};
}

}  // namespace animc
