#include "blob/access.hpp"
#include "sample/batch.hpp"

namespace anim {

using detail::blob_of;
using detail::items;
using detail::record_of;
using detail::symbol_name;

Name Clip::name() const { return *this ? symbol_name(blob_of(record_of(*this)), record_of(*this).name()) : Name{}; }
Name Clip::next() const { return *this ? symbol_name(blob_of(record_of(*this)), record_of(*this).next()) : Name{}; }
Ticks Clip::duration() const { return Ticks{*this ? record_of(*this).duration() : 0}; }
Loop Clip::loop() const { return *this ? static_cast<Loop>(record_of(*this).loop()) : Loop::once; }
double Clip::speed() const { return *this ? record_of(*this).speed() : 1; }
std::size_t Clip::target_count() const { return *this ? record_of(*this).target_count() : 0; }
std::size_t Clip::value_count() const { return *this ? record_of(*this).value_count() : 0; }
std::size_t Clip::event_count() const { return *this ? record_of(*this).event_count() : 0; }

std::size_t Clip::byte_size() const {
  if (!*this) return 0;
  const schema::Batch* batch = detail::first_batch(record_of(*this));
  for (std::uint32_t left = record_of(*this).batch_count(); left > 0; --left) batch = detail::next_batch(*batch);
  return static_cast<std::size_t>(detail::at_byte<char>(batch, 0) -
                                  detail::at_byte<char>(detail::cycles_of(record_of(*this)).data(), 0));
}

Name Clip::target_at(std::size_t index) const {
  if (index >= target_count()) return {};
  const schema::Blob& blob = blob_of(record_of(*this));
  return symbol_name(blob, items(blob.outputs())[record_of(*this).first_output() + index]);
}

Name Clip::value_at(std::size_t index) const {
  return index < value_count() ? detail::value_names(*this, static_cast<std::uint32_t>(index)).full : Name{};
}

ClipEvent Clip::event_at(std::size_t index) const {
  if (index >= event_count()) return {};
  const schema::Blob& blob = blob_of(record_of(*this));
  const std::size_t event = record_of(*this).first_event() + index;
  const schema::Cue& cue = items(blob.cues())[items(blob.event_cues())[event]];
  return {symbol_name(blob, cue.name()), Ticks{items(blob.event_times())[event]},
          cue.hook() != 0 ? symbol_name(blob, cue.hook()) : Name{},
          cue.data() != 0 ? Data(&blob, &items(blob.data())[cue.data() - 1]) : Data{}};
}

}  // namespace anim
