#include "read/godot/keys.hpp"

#include <algorithm>
#include <cmath>
#include <optional>
#include <span>
#include <string>
#include <vector>

namespace animc::godot {
namespace {

/// Keys that all lie within this many ms of the start would be taken for fractions of the clip.
constexpr double fraction_like = 1;

struct Offset {
  double time;
  Value value;
};

struct ClipKey {
  double time;
  Value value;
  std::string ease;  ///< Of the segment that ends here. Empty for linear.
  std::optional<Offset> in, out;
};

/// The handle from one control point of a piece to another.
std::optional<Offset> handle(const Piece& piece, std::size_t anchor, std::size_t tip) {
  if (piece.is_straight) return std::nullopt;
  Offset offset{(piece.pace.points[tip] - piece.pace.points[anchor]) * (piece.end - piece.start), {}};
  std::ranges::transform(piece.point(tip), piece.point(anchor), offset.value.begin(), std::minus());
  return offset;
}

ClipKey end_of(const Piece& piece, double time) {
  return {time, piece.to(), piece.transition.ease(), handle(piece, 3, 2)};
}

/// Whether `wrap` plays the seam. With a modulo it takes the shortest arc, so that must clearly be the seam's.
bool can_wrap(const Curve& curve) {
  if (!curve.seam || curve.seam->is_constant() || curve.seam->start <= fraction_like) return false;
  return curve.modulo == 0 || std::abs(curve.seam->to()[0] - curve.seam->from()[0]) < 0.49 * curve.modulo;
}

class TrackWriter {
 public:
  TrackWriter(Tree& tree, const Channel& channel) : tree_(tree), channel_(channel), offset_(channel.source->offset) {}

  Node write(Curve curve) {
    wraps_ = can_wrap(curve);
    is_discrete_ = curve.pieces.front().start > 0;
    add_keys(curve);
    std::vector<Member> fields = identity();
    if (wraps_) fields.push_back(field("wrap", Node::boolean(true, offset_)));
    if (is_discrete_) fields.push_back(field("discrete", Node::boolean(true, offset_)));
    if (curve.modulo > 0) fields.push_back(field("modulo", number(curve.modulo * channel_.scale)));
    fields.push_back(field("keys", tree_.array(written_, offset_)));
    return tree_.object(fields, offset_);
  }

 private:
  /// Uses up the curve's pieces.
  void add_keys(Curve& curve) {
    std::deque<Piece>& pieces = curve.pieces;
    if (wraps_) {
      add(end_of(*curve.seam, pieces.front().end));
      pieces.pop_front();
      pieces.pop_back();
    }
    for (; !pieces.empty(); pieces.pop_front()) {
      const Piece& piece = pieces.front();
      begin(piece);
      if (!piece.is_constant()) add(end_of(piece, piece.end));
    }
    if (wraps_) begin(*curve.seam);
    if (!written_.empty() && looks_like_fractions(last_.time, curve.length)) {
      add({curve.length, last_.value});
    }
    write_last();
  }

  /// Adds the key at which a piece starts, unless the keys so far give its value already.
  void begin(const Piece& piece) {
    const bool is_there = has_last_ && last_.value == piece.from();
    const bool is_later = has_last_ && last_.time < piece.start;
    if (!is_there || (!piece.is_constant() && is_later)) {
      add({piece.start, piece.from(), !is_there && is_later ? "step" : ""});
    }
    if (!piece.is_constant()) last_.out = handle(piece, 0, 1);
  }

  void add(ClipKey key) {
    if (has_last_) write_last();
    last_ = std::move(key);
    has_last_ = true;
  }

  void write_last() {
    fields_.assign({field("t", number(last_.time)), field("v", key_value(last_.value))});
    // With no ease of its own, a segment would take that of the key before.
    const bool needs_ease = written_.empty() ? wraps_ : was_eased_ || !last_.ease.empty();
    if (needs_ease && !is_switch(channel_.type) && !is_discrete_) {
      fields_.push_back(field("ease", last_.ease.empty() ? word("linear") : tree_.string(last_.ease, offset_)));
    }
    if (last_.in) fields_.push_back(field("in", offset(*last_.in)));
    if (last_.out) fields_.push_back(field("out", offset(*last_.out)));
    written_.push_back(tree_.object(fields_, offset_));
    was_eased_ = !last_.ease.empty();
  }

  Node number(double value) const { return Node::number(value, offset_); }
  Node word(std::string_view text) const { return Node::string_view(text, offset_); }

  std::vector<Member> identity() const {
    std::vector<Member> fields{field("type", word(type_name(channel_.type))),
                               field("target", channel_.alias.empty() ? word(channel_.source->target)
                                                                      : tree_.string(channel_.alias, offset_))};
    if (channel_.readers != Readers::all)
      fields.push_back(field("rig", Node::boolean(channel_.readers == Readers::rig, offset_)));
    if (channel_.type == TrackType::scale_x) fields.push_back(field("axis", word("x")));
    if (channel_.type == TrackType::scale_y) fields.push_back(field("axis", word("y")));
    if (!channel_.name.empty()) fields.push_back(field("name", tree_.string(channel_.name, offset_)));
    return fields;
  }

  Node numbers(const Value& value) {
    std::array<Node, 4> scaled;
    std::ranges::transform(value, scaled.begin(), [&](double each) { return number(each * channel_.scale); });
    const unsigned count = width(channel_.type);
    return count == 1 ? scaled[0] : tree_.array(std::span(scaled).first(count), offset_);
  }

  Node key_value(const Value& value) {
    if (channel_.type == TrackType::label) return channel_.source->keys[static_cast<std::size_t>(value[0])].source;
    if (is_switch(channel_.type)) return Node::boolean(value[0] > 0, offset_);
    if (channel_.type == TrackType::color) return tree_.object({field("channels", numbers(value))}, offset_);
    return numbers(value);
  }

  Node offset(const Offset& to) {
    return tree_.object({field("t", number(to.time)), field("v", numbers(to.value))}, offset_);
  }

  Tree& tree_;
  const Channel& channel_;
  std::uint32_t offset_;
  bool wraps_ = false, is_discrete_ = false;
  ClipKey last_{};  // It is written once the next piece has given it a handle.
  bool has_last_ = false, was_eased_ = false;
  std::vector<Node> written_;
  std::vector<Member> fields_;
};

}  // namespace

bool looks_like_fractions(double last_time, double duration) {
  return last_time <= fraction_like && duration > fraction_like;
}

Node write_track(Import& import, const Channel& channel, Curve curve) {
  return TrackWriter(import.tree, channel).write(std::move(curve));
}

}  // namespace animc::godot
