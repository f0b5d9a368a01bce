// The sample stage: one clip or blend into rows.
#include "hints.hpp"
#include "mix/strip.hpp"
#include "mix/subject.hpp"

namespace anim::detail {
namespace {

/// Takes a clip's tracks into the rows of a strip, and drops those of other outputs.
class RowWriter {
 public:
  /// For a point of a blend, `to_blend` leads from the clip's outputs to the blend's, which the links start from.
  RowWriter(const Strip& strip, const schema::ClipRecord& clip, const Links& links, const std::uint32_t* to_blend,
            Rows& rows)
      : strip_(strip), clip_(clip), links_(links), to_blend_(to_blend), rows_(rows) {
    discarded_.channels = 0;
  }

  /// Gathers a target's channels, to store them four at a time.
  class Part {
   public:
    explicit Part(Row& row) : row_(row) {}
    void transform(Float4 numbers) { numbers_[0] = numbers; }
    void position(Float4 numbers) { numbers_[0] = numbers; }
    void scale(Float4 numbers) { numbers_[0] = join_pairs(Float4(0.0F), numbers); }
    void color(Float4 rgba) { numbers_[1] = rgba; }
    void angle(float number) { numbers_[2] = first_lane(number); }
    void alpha(float number) { numbers_[2] = xsimd::zip_lo(numbers_[2], first_lane(number)); }
    void finish(Channels channels) {
      if (row_.channels != 0) [[unlikely]]
        return row_.set(channels, numbers_);
      row_.numbers = numbers_;
      row_.channels = static_cast<std::uint16_t>(channels);
    }

   private:
    Row& row_;
    Numbers numbers_ = same_numbers(0);
  };

  bool wants(const schema::Batch& batch) {
    if (strip_.size == strip_.outputs.size()) return true;
    const auto is_in_strip = [this](std::uint32_t output) { return &row(output) != &discarded_; };
    return std::ranges::any_of(parts_of(batch),
                               [&](std::uint32_t word) { return is_in_strip(word >> schema::output_shift); }) ||
           std::ranges::any_of(singles_of(batch), [&](std::uint32_t word) {
             return is_in_strip((word >> schema::output_shift) +
                                ((word & schema::single_is_value) != 0 ? first_value() : 0));
           });
  }

  Part part(std::uint32_t target) { return Part(row(target)); }
  void channel(std::uint32_t target, Channel channel, float number) { row(target).set(channel, number); }
  void frame(std::uint32_t target, std::int32_t frame) { row(target).set_frame(frame); }
  void closed() { strip_.outcome.has_closed_track = true; }

  std::int32_t frames(std::uint32_t target) const {
    const std::uint32_t index = link(target);
    return index != unlinked ? frames_of(strip_.outputs[index].node) : 0;
  }

  void value(std::uint32_t index, Single single) { set_value(row(first_value() + index), clip_, single); }

  Row& row(std::uint32_t output) {
    const std::uint32_t index = link(output) - strip_.first;
    return index < strip_.size ? rows_[index] : discarded_;
  }

 private:
  std::uint32_t link(std::uint32_t output) const { return links_[to_blend_ != nullptr ? to_blend_[output] : output]; }
  std::uint32_t first_value() const { return clip_.target_count() + 1; }

  const Strip& strip_;
  const schema::ClipRecord& clip_;
  const Links links_;
  const std::uint32_t* to_blend_;
  Rows& rows_;
  Row discarded_;
};

ANIM_FLATTEN void sample_clip(const Strip& strip, Clip clip, Moment moment, const Links& links,
                              const std::uint32_t* to_blend, Rows& rows) {
  clear(strip, rows);
  RowWriter writer(strip, record_of(clip), links, to_blend, rows);
  strip.sampler.read(clip, moment, writer);
  if (!has_details(record_of(clip))) [[likely]]
    return;
  for (const schema::Arc& arc : arcs_of(record_of(clip))) writer.row(arc.output()).set_modulo(arc.modulo());
}

/// Gives a point the continuous channels that the blend animates and the point lacks.
void complete_point(const Strip& strip, const Sample& sample, const Links& links, const Rows* below, Rows& rows) {
  const BlendState& blend = strip.outputs.blend(sample.seat);
  const std::uint32_t* words = blend.words + blend.blend->first_channels();
  const bool keeps_bases = below == nullptr && strip.outputs.rig() == nullptr;
  for (std::uint32_t output = 0; output < output_count(record_of(sample.program)); ++output) {
    const std::uint32_t link = links[output], index = link - strip.first;
    if (index >= strip.size) continue;
    Row& row = rows[index];
    const Channels animated = words[output] & continuous_channels, lacking = animated & ~row.channels;
    const Subject subject(strip.outputs, link);
    if (below == nullptr) {
      if (lacking != 0 || (animated != 0 && (keeps_bases || subject.is_value())))
        row.take(subject.before_blend(animated), lacking);
    } else if (lacking != 0) {
      row.take((*below)[index], lacking);
      row.take(subject.below(), animated & ~row.channels);
    }
    if (row.channels != 0) row.mark(words[output] & is_attribute);
  }
}

/// The heaviest point comes first, and alone gives frames and switches.
void sample_blend(const Strip& strip, const Sample& sample, Moment moment, const Links& links, const Rows* below,
                  Rows& rows) {
  BlendState& blend = strip.outputs.blend(sample.seat);
  Rows lighter;
  float total = 0;
  for_each_point(
      sample.program, blend, moment.position,
      [&](Clip clip, std::int64_t position, const schema::Point& point, float weight) {
        Rows& sampled = total == 0 ? rows : lighter;
        sample_clip(strip, clip, {position, moment.is_later_pass}, links, blend.words + point.first_link(), sampled);
        complete_point(strip, sample, links, below, sampled);
        total += weight;
        if (&sampled == &rows) return;
        const float share = weight / total;
        for (std::uint32_t index = 0; index < strip.size; ++index) {
          if (rows[index].channels != 0 && lighter[index].has(continuous_channels))
            move_towards(rows[index], lighter[index], share);
        }
      });
}

}  // namespace

void sample_rows(const Strip& strip, const Sample& sample, Moment moment, const Rows* below, Rows& rows) {
  const Links links(strip.outputs, record_of(sample.program), sample.seat);
  if (sample.is_blend) return sample_blend(strip, sample, moment, links, below, rows);
  sample_clip(strip, sample.program, moment, links, nullptr, rows);
}

}  // namespace anim::detail
