// FlatBuffers' verifier checks only the structure. This checks every index, order, range and alignment that the
// runtime relies on, but for those that it clamps as it goes: symbols, and the indices in lane timelines.
#include "blob/verify.hpp"

#include "simd.hpp"

namespace anim::detail {
namespace {

bool verify_symbols(const schema::Blob& blob) {
  const auto symbols = items(blob.symbols());
  const auto text = items(blob.text());
  if (!aligned(symbols) || symbols.size() < 2) return false;
  for (std::size_t index = 1; index < symbols.size(); ++index) {
    const std::uint32_t end = symbols[index].text();
    if (end <= symbols[index - 1].text() || end > text.size() || text[end - 1] != 0) return false;
  }
  return true;
}

bool verify_data(const schema::Blob& blob) {
  const auto data = items(blob.data());
  if (!aligned(data)) return false;
  std::uint64_t unclaimed = 0;  // No datum has two parents, so a walk over any of them is linear.
  for (const schema::Datum& datum : data) {
    const auto kind = static_cast<Data::Kind>(datum.kind());
    if (datum.kind() == 0 || datum.kind() > static_cast<unsigned>(Data::Kind::object)) return false;
    if (!is_finite(datum.number()) || datum.depth() > schema::max_data_depth) return false;
    if (kind < Data::Kind::array || datum.count() == 0) continue;
    if (datum.first() < unclaimed) return false;
    unclaimed = std::uint64_t{datum.first()} + datum.count();
    if (unclaimed > data.size()) return false;
    for (const schema::Datum& child : data.subspan(datum.first(), datum.count())) {
      if (child.depth() != datum.depth() + 1) return false;
    }
  }
  return true;
}

bool verify_cues(const schema::Blob& blob) {
  for (const schema::Cue& cue : items(blob.cues())) {
    if (cue.data() > blob.data()->size()) return false;
  }
  for (const std::uint32_t cue : items(blob.event_cues())) {
    if (cue >= blob.cues()->size()) return false;
  }
  return aligned(items(blob.event_times())) && blob.event_times()->size() == blob.event_cues()->size();
}

}  // namespace

bool all_within(const float* numbers, std::size_t count, float limit) {
  const Float4 limits(limit);
  auto all = Float4(0.0F) <= limits;
  std::size_t index = 0;
  for (; index + 4 <= count; index += 4) all = all & (xsimd::abs(Float4::load_unaligned(numbers + index)) <= limits);
  for (; index < count; ++index) all = all & (xsimd::abs(Float4(numbers[index])) <= limits);
  return xsimd::all(all);
}

bool verify(std::span<const std::byte> bytes) {
  flatbuffers::Verifier verifier(reinterpret_cast<const std::uint8_t*>(bytes.data()), bytes.size());
  if (!schema::VerifyBlobBuffer(verifier)) return false;
  const schema::Blob& blob = *schema::GetBlob(bytes.data());
  return verify_symbols(blob) && verify_data(blob) && verify_cues(blob) && verify_programs(blob, bytes.data()) &&
         verify_details(blob) && verify_art(blob);
}

}  // namespace anim::detail
