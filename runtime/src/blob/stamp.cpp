#include "blob/stamp.hpp"

namespace anim::detail {

Error check_stamp(std::span<const std::byte> bytes, const char* identifier, std::uint32_t newest_version,
                  bool checksum) {
  if (bytes.empty()) return Error::empty;
  if (bytes.size() < schema::stamp_offset) return Error::truncated;
  if (!flatbuffers::BufferHasIdentifier(bytes.data(), identifier)) return Error::foreign;
  if (bytes.size() < schema::body_offset) return Error::truncated;
  const schema::Stamp stamp = read_stamp(bytes);
  if (stamp.version() > newest_version) return Error::newer_format;
  if (stamp.version() == 0 || stamp.size() < schema::body_offset || stamp.size() > schema::max_blob_size) {
    return Error::damaged;
  }
  if (bytes.size() < stamp.size()) return Error::truncated;
  return checksum && stamp.checksum() != schema::checksum(bytes.first(stamp.size())) ? Error::damaged : Error::none;
}

}  // namespace anim::detail
