#include "blob/verify.hpp"

namespace anim::detail {
namespace {

const schema::ClipRecord& program_at(const schema::Blob& blob, std::uint32_t start) {
  return *at_byte<schema::ClipRecord>(blob.programs()->Data(), static_cast<std::ptrdiff_t>(start));
}

bool is_side_program(const schema::Blob& blob, std::uint32_t start) {
  return std::ranges::binary_search(items_if_any(blob.side_programs()), start);
}

/// Whether `clip_of` finds a clip of the same duration for a program that can be played.
bool has_clip(const schema::Blob& blob, std::uint32_t start) {
  const auto clips = items(blob.clips());
  if (std::ranges::binary_search(clips, start)) return true;
  if (!is_side_program(blob, start)) return false;
  const schema::ClipRecord& program = program_at(blob, start);
  const auto symbols = items(blob.symbols());
  if (program.name() >= symbols.size() || symbols[program.name()].clip() - 1 >= clips.size()) return false;
  return program_at(blob, clips[symbols[program.name()].clip() - 1]).duration() == program.duration();
}

/// Programs may share a range of a table. So that the work stays linear, they may not share much.
class DetailsWalk {
 public:
  DetailsWalk(const schema::Blob& blob, std::uint64_t budget) : blob_(blob), budget_(budget) {}

  bool verify(const schema::ClipRecord& program) {
    if (!has_details(program)) return true;
    const schema::ClipDetails& details = details_of(program);
    const std::uint32_t rig = details.rig_program(), motion = details.motion_program();
    if (rig != 0 && !has_clip(blob_, rig)) return false;
    if (motion != 0 &&
        !(is_side_program(blob_, motion) && program_at(blob_, motion).duration() == program.duration())) {
      return false;
    }
    return verify_spans(program, details) && verify_arcs(program, details) && verify_blend(program, details);
  }

 private:
  bool spend(std::uint64_t work) { return work <= std::exchange(budget_, budget_ - work); }

  bool verify_spans(const schema::ClipRecord& program, const schema::ClipDetails& details) {
    if (details.open_windows() > Capacity::max_outputs) return false;
    if (details.window_count() == 0 && details.marker_count() == 0) return true;
    const schema::Spans* spans = blob_.spans();
    if (spans == nullptr || !aligned(items(spans->windows())) || !aligned(items(spans->markers()))) return false;
    const std::uint64_t first = details.first_window(), count = details.window_count();
    if (!within(details.first_marker(), details.marker_count(), spans->markers()->size()) ||
        !within(first, count, spans->windows()->size()) || !within(4 * first, 4 * count, spans->edges()->size()) ||
        !spend(count)) {
      return false;
    }
    for (const schema::Window& window :
         items(spans->windows()).subspan(details.first_window(), details.window_count())) {
      if (window.from() < 0 || window.from() >= window.to() || window.to() > program.duration()) return false;
      if (window.data() > blob_.data()->size()) return false;
    }
    const auto edges =
        items(spans->edges()).subspan(4 * std::size_t{details.first_window()}, 4 * std::size_t{details.window_count()});
    return std::ranges::all_of(edges, [count](std::uint32_t edge) { return edge / 2 < count; });
  }

  bool verify_arcs(const schema::ClipRecord& program, const schema::ClipDetails& details) {
    if (details.arc_count() == 0) return true;
    if (!within(details.first_arc(), details.arc_count(), items_if_any(blob_.arcs()).size()) ||
        !spend(details.arc_count())) {
      return false;
    }
    return std::ranges::all_of(arcs_of(program), [&program](const schema::Arc& arc) {
      return arc.output() < output_count(program) && arc.modulo() > 0 && is_finite(arc.modulo());
    });
  }

  bool verify_blend(const schema::ClipRecord& program, const schema::ClipDetails& details) {
    if (details.blend() == 0) return true;
    const schema::Blends* blends = blob_.blends();
    if (blends == nullptr || details.blend() > blends->list()->size() || !aligned(items(blends->points())))
      return false;
    const schema::Blend& blend = items(blends->list())[details.blend() - 1];
    const auto words = items(blends->words());
    if (blend.point_count() - 1 >= schema::max_points ||
        !within(blend.first_point(), blend.point_count(), blends->points()->size()) ||
        !within(blend.first_channels(), output_count(program), words.size())) {
      return false;
    }
    for (const schema::Point& point : items(blends->points()).subspan(blend.first_point(), blend.point_count())) {
      if (!is_finite(point.x()) || !is_finite(point.y()) || !(point.duration() > 0) || !is_finite(point.duration()))
        return false;
      if (!has_clip(blob_, point.program())) return false;
      const schema::ClipRecord& clip = program_at(blob_, point.program());
      const std::uint32_t count = output_count(clip);
      if (details_of(clip).blend() != 0 || !within(point.first_link(), count, words.size()) || !spend(count))
        return false;
      for (std::uint32_t output = 0; output < count; ++output) {
        const std::uint32_t link = words[point.first_link() + output];
        if (link >= output_count(program) || (output > clip.target_count()) != (link > program.target_count()))
          return false;
      }
    }
    return true;
  }

  const schema::Blob& blob_;
  std::uint64_t budget_;
};

}  // namespace

bool verify_details(const schema::Blob& blob) {
  std::uint64_t size = items_if_any(blob.arcs()).size();
  if (blob.spans() != nullptr) size += blob.spans()->windows()->size();
  if (blob.blends() != nullptr) size += blob.blends()->words()->size();
  DetailsWalk walk(blob, 4 * size);
  for (const auto programs : {items(blob.clips()), items_if_any(blob.side_programs())}) {
    for (const std::uint32_t start : programs) {
      if (!walk.verify(program_at(blob, start))) return false;
    }
  }
  return true;
}

}  // namespace anim::detail
