#include "blob/batch.hpp"

namespace anim {

using namespace detail;

namespace {

Data data_at(const schema::Blob& blob, std::uint32_t data) {
  return data != 0 ? Data(&blob, &items(blob.data())[data - 1]) : Data{};
}

std::span<const schema::Marker> markers_of(Clip clip) {
  if (clip.marker_count() == 0) return {};
  return items(blob_of(clip).spans()->markers()).subspan(details_of(clip).first_marker(), clip.marker_count());
}

}  // namespace

Name Clip::name() const { return *this ? symbol_name(blob_of(*this), record_of(*this).name()) : Name{}; }
Name Clip::next() const { return *this ? symbol_name(blob_of(*this), record_of(*this).next()) : Name{}; }
Loop Clip::loop() const { return *this ? static_cast<Loop>(record_of(*this).loop()) : Loop::once; }
double Clip::speed() const { return *this ? record_of(*this).speed() : 1; }
std::size_t Clip::target_count() const { return *this ? record_of(*this).target_count() : 0; }
std::size_t Clip::value_count() const { return *this ? record_of(*this).value_count() : 0; }
std::size_t Clip::event_count() const { return *this ? record_of(*this).event_count() : 0; }
std::size_t Clip::window_count() const { return *this ? details_of(*this).window_count() : 0; }
std::size_t Clip::marker_count() const { return *this ? details_of(*this).marker_count() : 0; }
std::size_t Clip::point_count() const { return *this ? points_of(*this).size() : 0; }

std::size_t Clip::parameter_count() const {
  if (point_count() == 0) return 0;
  return blend_of(*this)->y_parameter() != 0 ? 2 : 1;
}

Ticks Clip::duration() const {
  if (point_count() != 0) return Ticks{nearest_tick(points_of(*this).front().duration())};
  return Ticks{*this ? record_of(*this).duration() : 0};
}

std::size_t Clip::byte_size() const {
  if (!*this) return 0;
  const schema::Batch* batch = first_batch(record_of(*this));
  for (std::uint32_t left = record_of(*this).batch_count(); left > 0; --left) batch = next_batch(*batch);
  return static_cast<std::size_t>(at_byte<char>(batch, 0) - at_byte<char>(cycles_of(record_of(*this)).data(), 0));
}

Name Clip::target_at(std::size_t index) const {
  if (index >= target_count()) return {};
  return symbol_name(blob_of(*this), target_symbol(record_of(*this), static_cast<std::uint32_t>(index + 1)));
}

Name Clip::value_at(std::size_t index) const {
  if (index >= value_count()) return {};
  return symbol_name(blob_of(*this), value_names(record_of(*this), static_cast<std::uint32_t>(index)).name);
}

ClipEvent Clip::event_at(std::size_t index) const {
  if (index >= event_count()) return {};
  const schema::Blob& blob = blob_of(*this);
  const std::size_t event = record_of(*this).first_event() + index;
  const schema::Cue& cue = items(blob.cues())[items(blob.event_cues())[event]];
  return {symbol_name(blob, cue.name()), Ticks{items(blob.event_times())[event]},
          cue.hook() != 0 ? symbol_name(blob, cue.hook()) : Name{}, data_at(blob, cue.data())};
}

Window Clip::window_at(std::size_t index) const {
  if (index >= window_count()) return {};
  const schema::Window& window = windows_of(*this)[index];
  return {symbol_name(blob_of(*this), window.name()), Ticks{window.from()}, Ticks{window.to()},
          data_at(blob_of(*this), window.data())};
}

Marker Clip::marker_at(std::size_t index) const {
  if (index >= marker_count()) return {};
  const schema::Marker& marker = markers_of(*this)[index];
  return {symbol_name(blob_of(*this), marker.name()), Ticks{marker.time()}};
}

std::optional<Ticks> Clip::marker(Name name) const {
  const schema::Marker* found = marker_count() != 0 ? find_named(blob_of(*this), markers_of(*this), name) : nullptr;
  return found != nullptr ? std::optional(Ticks{found->time()}) : std::nullopt;
}

BlendPoint Clip::point_at(std::size_t index) const {
  if (index >= point_count()) return {};
  const schema::Point& point = points_of(*this)[index];
  return {clip_of(ClipAccess::beside(*this, point.program())), point.x(), point.y()};
}

Name Clip::parameter_at(std::size_t index) const {
  if (index >= parameter_count()) return {};
  return symbol_name(blob_of(*this), index == 0 ? blend_of(*this)->x_parameter() : blend_of(*this)->y_parameter());
}

}  // namespace anim
