#include "read/godot/keys.hpp"

#include <algorithm>
#include <cmath>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "clip/vocabulary.hpp"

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

/// Adds the key at which a piece starts, unless the keys so far give its value already.
void begin_piece(const Piece& piece, std::vector<ClipKey>& keys) {
  const bool is_there = !keys.empty() && keys.back().value == piece.from();
  if (!is_there || (!piece.is_constant() && keys.back().time < piece.start)) {
    const bool jumps = !keys.empty() && !is_there && keys.back().time < piece.start;
    keys.push_back({piece.start, piece.from(), jumps ? "step" : ""});
  }
  if (!piece.is_constant()) keys.back().out = handle(piece, 0, 1);
}

ClipKey end_of(const Piece& piece, double time) {
  return {time, piece.to(), piece.transition.ease(), handle(piece, 3, 2)};
}

/// Whether `wrap` plays the seam. With a modulo it takes the shortest arc, so that must clearly be the seam's.
bool can_wrap(const Curve& curve) {
  if (!curve.seam || curve.seam->is_constant() || curve.seam->start <= fraction_like) return false;
  return curve.modulo == 0 || std::abs(curve.seam->to()[0] - curve.seam->from()[0]) < 0.49 * curve.modulo;
}

std::vector<ClipKey> keys_of(const Curve& curve, const Piece* seam) {
  std::vector<ClipKey> keys;
  keys.reserve(curve.pieces.size() + 2);
  std::span<const Piece> pieces = curve.pieces;
  if (seam) {
    keys.push_back(end_of(*seam, pieces.front().end));
    pieces = pieces.subspan(1, pieces.size() - 2);
  }
  for (const Piece& piece : pieces) {
    begin_piece(piece, keys);
    if (!piece.is_constant()) keys.push_back(end_of(piece, piece.end));
  }
  if (seam) begin_piece(*seam, keys);
  if (keys.size() > 1 && keys.back().time <= fraction_like && curve.length > fraction_like) {
    keys.push_back({curve.length, keys.back().value});
  }
  return keys;
}

class TrackWriter {
 public:
  TrackWriter(Tree& tree, const Channel& channel) : tree_(tree), channel_(channel), offset_(channel.source->offset) {}

  Node write(const std::vector<ClipKey>& keys, bool wraps, double modulo) {
    std::vector<Node> written;
    for (std::size_t index = 0; index < keys.size(); ++index) {
      written.push_back(key(keys[index], keys[(index == 0 ? keys.size() : index) - 1], index > 0 || wraps));
    }
    std::vector<Member> fields = identity();
    if (wraps) fields.push_back(field("wrap", Node::boolean(true, offset_)));
    if (modulo > 0) fields.push_back(field("modulo", number(modulo * channel_.scale)));
    fields.push_back(field("keys", tree_.array(written, offset_)));
    return tree_.object(fields, offset_);
  }

 private:
  Node number(double value) const { return Node::number(value, offset_); }
  Node word(std::string_view text) const { return Node::string_view(text, offset_); }

  std::vector<Member> identity() const {
    std::vector<Member> fields{field("type", word(type_name(channel_.type))),
                               field("target", word(channel_.source->target))};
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

  Node key(const ClipKey& key, const ClipKey& previous, bool ends_segment) {
    fields_.assign({field("t", number(key.time)), field("v", key_value(key.value))});
    // With no ease of its own, a segment would take that of the key before.
    if (!is_switch(channel_.type) && ends_segment && !(key.ease.empty() && previous.ease.empty())) {
      fields_.push_back(field("ease", key.ease.empty() ? word("linear") : tree_.string(key.ease, offset_)));
    }
    if (key.in) fields_.push_back(field("in", offset(*key.in)));
    if (key.out) fields_.push_back(field("out", offset(*key.out)));
    return tree_.object(fields_, offset_);
  }

  Tree& tree_;
  const Channel& channel_;
  std::uint32_t offset_;
  std::vector<Member> fields_;
};

}  // namespace

Node write_track(Import& import, const Channel& channel, const Curve& curve) {
  const bool wraps = can_wrap(curve);
  const std::vector<ClipKey> keys = keys_of(curve, wraps ? &*curve.seam : nullptr);
  return TrackWriter(import.tree, channel).write(keys, wraps, curve.modulo);
}

}  // namespace animc::godot
