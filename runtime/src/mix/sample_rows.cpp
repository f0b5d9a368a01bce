// The sample stage: one clip into rows.
#include "mix/strip.hpp"
#include "mix/values.hpp"

namespace anim::detail {
namespace {

/// Gathers a target's channels, to store them four at a time.
class RowPart {
 public:
  explicit RowPart(Row& row) : row_(row) {}
  void transform(Float4 numbers) { transform_ = numbers; }
  void position(Float4 numbers) { transform_ = numbers; }
  void scale(Float4 numbers) { transform_ = join_pairs(Float4(0.0F), numbers); }
  void color(Float4 rgba) { color_ = rgba; }
  void angle(float number) { angle_and_alpha_ = first_lane(number); }
  void alpha(float number) { angle_and_alpha_ = xsimd::zip_lo(angle_and_alpha_, first_lane(number)); }
  void finish(Channels channels) {
    if (row_.channels != 0) [[unlikely]] {  // Another batch has had other channels, whose numbers are 0 here.
      transform_ = transform_ | row_.numbers[0];
      color_ = color_ | row_.numbers[1];
      angle_and_alpha_ = angle_and_alpha_ | row_.numbers[2];
      channels |= row_.channels;
    }
    row_.numbers[0] = transform_;
    row_.numbers[1] = color_;
    row_.numbers[2] = angle_and_alpha_;
    row_.channels = static_cast<std::uint16_t>(channels);
  }

 private:
  Row& row_;
  Float4 transform_ = 0.0F, color_ = 0.0F, angle_and_alpha_ = 0.0F;
};

/// For a clip that `is_for_one_node`, which needs no links.
struct OwnRowWriter {
  Row& row;
  const Binding& node;

  RowPart part(std::uint32_t /*target*/) const { return RowPart(row); }
  template <class FrameOn>
  void cycle(std::uint32_t /*target*/, FrameOn frame_on) const {
    row.set_frame(frame_on(frames_of(node)));
  }
};

/// Takes a clip's tracks into the rows of a strip. Those of other outputs go to the row after the last.
class RowWriter {
 public:
  RowWriter(const Strip& strip, const schema::ClipRecord& clip, const Links& links, Rows& rows)
      : strip_(strip), clip_(clip), links_(links), rows_(rows.data()), first_(strip.first), size_(strip.size) {}

  bool wants(const schema::Batch& batch) const { return size_ == strip_.outputs.size() || has_output_in_strip(batch); }
  RowPart part(std::uint32_t target) const { return RowPart(row(target)); }
  void channel(std::uint32_t target, Channel channel, float number) const { row(target).set(channel, number); }
  void value(std::uint32_t index, Single single) const { set_value(row(first_value() + index), clip_, single); }
  void closed() const { strip_.outcome.has_closed_track = true; }

  template <class FrameOn>
  void cycle(std::uint32_t target, FrameOn frame_on) const {
    const std::uint32_t link = links_[target];
    if (link - first_ < size_) rows_[link - first_].set_frame(frame_on(frames_of(strip_.outputs[link].node)));
  }

  ANIM_NOINLINE void set_modulos() const {
    for (const schema::Arc& arc : arcs_of(clip_)) row(arc.output()).set_modulo(arc.modulo());
  }

 private:
  Row& row(std::uint32_t output) const { return rows_[std::min(links_[output] - first_, size_)]; }
  std::uint32_t first_value() const { return clip_.target_count() + 1; }

  ANIM_NOINLINE bool has_output_in_strip(const schema::Batch& batch) const {
    bool found = false;
    for (const std::uint32_t word : parts_of(batch)) found |= links_[word >> schema::output_shift] - first_ < size_;
    for (const std::uint32_t word : singles_of(batch)) {
      const std::uint32_t before = (word & schema::single_is_value) != 0 ? first_value() : 0;
      found |= links_[before + (word >> schema::output_shift)] - first_ < size_;
    }
    return found;
  }

  const Strip& strip_;
  const schema::ClipRecord& clip_;
  Links::Quick links_;
  Row* rows_;
  std::uint32_t first_, size_;
};

}  // namespace

ANIM_FLATTEN void sample_clip(const Strip& strip, Clip clip, Moment moment, std::uint32_t ticket, const Links& links,
                              Rows& rows) {
  clear(strip, rows);
  rows[strip.size].channels = 0;
  const RowWriter writer(strip, record_of(clip), links, rows);
  strip.sampler.read(clip, moment, ticket, writer);
  if (has_details(record_of(clip))) [[unlikely]]
    writer.set_modulos();
}

ANIM_FLATTEN void sample_own_node(const Strip& strip, Clip clip, std::int64_t position, std::uint32_t ticket,
                                  Row& row) {
  row.channels = 0;
  strip.sampler.read_one_node(clip, position, ticket, OwnRowWriter{row, strip.outputs.set().own.node});
}

}  // namespace anim::detail
