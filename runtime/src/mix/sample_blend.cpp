// The sample stage for a blend: the weighted sum of its points.
#include "mix/strip.hpp"
#include "mix/subject.hpp"

namespace anim::detail {
namespace {

/// For each row of a strip, the continuous channels that a blend animates, and whether it writes an attribute.
using Animated = std::array<std::uint16_t, Strip::max_size + 1>;

void find_animated(const Strip& strip, const Sample& sample, Links::Quick links, Animated& animated) {
  const BlendState& blend = strip.outputs.blend(sample.seat);
  const std::uint32_t* words = blend.words + blend.blend->first_channels();
  animated = {};
  for (std::uint32_t output = 0, count = output_count(record_of(sample.program)); output < count; ++output) {
    animated[std::min(links[output] - strip.first, strip.size)] = words[output] & (continuous_channels | is_attribute);
  }
}

/// Notes what each output showed before a blend of the own slots began to animate it. A rig's parts have a rest pose
/// in place of that.
void keep_bases(const Strip& strip, const Animated& animated) {
  const bool has_rig = strip.outputs.rig() != nullptr;
  if (has_rig && strip.outputs.values().empty()) return;
  BlendBase* bases = has_rig ? nullptr : strip.outputs.blend_base(strip.first);
  for (std::uint32_t index = 0; index < strip.size; ++index) {
    const auto channels = static_cast<std::uint16_t>(animated[index] & continuous_channels);
    BlendBase* base = has_rig ? strip.outputs.blend_base(strip.first + index) : bases + index;
    if (base == nullptr) continue;
    if (const Channels fresh = channels & ~base->channels; fresh != 0) [[unlikely]] {
      keep(strip.subject(index).present(), fresh, base->kept);
      base->channels |= channels;
    }
    base->used |= channels;
  }
  strip.outputs.room()->has_blend_bases = true;
}

/// Gives a point the continuous channels that the blend animates and the point lacks.
void complete_point(const Strip& strip, std::uint32_t index, Channels animated, const Rows* below, Row& row) {
  const Subject subject = strip.subject(index);
  const auto lacking = [&] { return animated & continuous_channels & ~row.channels; };
  // What the own slots gave a value before they stopped animating it is not below a layer.
  if (below != nullptr && (!subject.is_unlisted() || (*below)[index].has(is_covered)))
    row.take((*below)[index], lacking());
  if (lacking() != 0) row.take(below != nullptr ? subject.below() : subject.before_blend(), lacking());
  if (row.channels != 0) row.mark(animated & is_attribute);
}

}  // namespace

void sample_blend(const Strip& strip, const Sample& sample, Moment moment, const Links& links, const Rows* below,
                  Rows& rows) {
  Animated animated;
  find_animated(strip, sample, links, animated);
  if (below == nullptr) keep_bases(strip, animated);

  BlendState& blend = strip.outputs.blend(sample.seat);
  Rows lighter;
  float total = 0;
  std::uint32_t ticket = sample.ticket;
  // The heaviest point comes first, and alone gives frames and switches.
  for_each_point(sample.program, blend, moment.position,
                 [&](Clip clip, std::int64_t position, const schema::Point& point, float weight) {
                   const bool is_first = total == 0;
                   Rows& sampled = is_first ? rows : lighter;
                   if (needs_no_links(strip, clip)) {
                     sample_own_node(strip, clip, position, ticket++, sampled[0]);
                   } else {
                     sample_clip(strip, clip, {position, moment.is_later_pass}, ticket++,
                                 links.of_point(record_of(clip), blend.words + point.first_link()), sampled);
                   }
                   total += weight;
                   const float share = weight / total;
                   for (std::uint32_t index = 0; index < strip.size; ++index) {
                     Row& row = sampled[index];
                     if ((animated[index] & ~row.channels) != 0) [[unlikely]]
                       complete_point(strip, index, animated[index], below, row);
                     if (is_first || rows[index].channels == 0 || row.channels == 0) continue;
                     are_alike(rows[index], row) ? move_alike(rows[index], row, Float4(share), rows[index])
                                                 : move_towards(rows[index], row, share);
                   }
                 });
}

}  // namespace anim::detail
