#include "bake/blends.hpp"

#include <algorithm>
#include <cmath>

namespace animc {
namespace {

double ticks_at_own_speed(const Clip& clip) {
  return static_cast<double>(TimeGrid(clip.duration).duration()) / clip.speed;
}

}  // namespace

double blend_duration(std::span<const Clip* const> clips) {
  double ticks = 1;
  for (const Clip* clip : clips) ticks = std::max(ticks, ticks_at_own_speed(*clip));
  return 1000 * std::ceil(std::min(ticks, double{schema::max_duration}) / anim::Ticks::period::den);
}

void add_blend(const Blend& blend, std::span<const Clip* const> clips, std::span<const std::uint32_t> programs,
               ProgramKind kind, const Symbols& symbols, BlendTables& tables) {
  const auto parameter = [&](std::size_t axis) {
    return axis < blend.parameters.size() ? symbols[blend.parameters[axis]] : 0;
  };
  const std::uint32_t first_channels = count_of(tables.words);
  tables.list.emplace_back(parameter(0), parameter(1), blend.picks ? 1 : 0, count_of(tables.points),
                           count_of(blend.points), first_channels);

  Outputs all, own;
  all.gather(clips, kind);
  tables.words.resize(first_channels + all.count());
  for (const Track* track : all.tracks()) {
    tables.words[first_channels + all.of(*track)] |=
        (channels_of(track->type) & anim::continuous_channels) | (track->attr ? schema::attribute_channel : 0);
  }
  for (std::size_t index = 0; index < clips.size(); ++index) {
    const auto [x, y] = blend.points[index].at;
    tables.points.emplace_back(x, y, ticks_at_own_speed(*clips[index]), programs[index], count_of(tables.words));
    own.gather(clips.subspan(index, 1), kind);
    tables.words.push_back(0);
    for (const std::string_view target : own.targets()) tables.words.push_back(all.of_target(target));
    for (const Outputs::Value& value : own.values()) tables.words.push_back(all.of_value(value.full_name));
  }
}

}  // namespace animc
