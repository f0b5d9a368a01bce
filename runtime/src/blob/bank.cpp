#include "anim/bank.hpp"

#include "blob/file_map.hpp"
#include "blob/processor.hpp"
#include "blob/stamp.hpp"
#include "blob/verify.hpp"

namespace anim {
namespace {

OpenError check(std::span<const std::byte> bytes, bool checksum) {
  const schema::Stamp stamp = detail::read_stamp(bytes);
  switch (const Error error = detail::check_stamp(bytes, schema::BlobIdentifier(), schema::format_version, checksum)) {
    case Error::none: break;
    case Error::empty: return {error, "the blob is empty"};
    case Error::foreign: return {error, "not an animc blob: the file identifier is wrong"};
    case Error::newer_format:
      return {error, "the blob has format version %, and this runtime reads up to version %", stamp.version(),
              schema::format_version};
    case Error::truncated:
      if (stamp.size() == 0) return {error, "the blob is truncated, or is not one: it has % bytes", bytes.size()};
      return {error, "the blob is truncated: it has % of % bytes", bytes.size(), stamp.size()};
    default: return {error, "the blob is damaged: its checksum or header is wrong"};
  }
  if (bytes.size() != stamp.size()) {
    return {Error::damaged, "the blob is damaged: it has % bytes in place of %", bytes.size(), stamp.size()};
  }
  if (reinterpret_cast<std::uintptr_t>(bytes.data()) % 8 != 0) {
    return {Error::misaligned, "the blob is misaligned: its address must be a multiple of 8"};
  }
  return detail::verify(bytes) ? OpenError{} : OpenError{Error::damaged, "the blob is damaged: its tables disagree"};
}

}  // namespace

OpenError::OpenError(Error code, const char* text, std::uint64_t first, std::uint64_t second) : code_(code) {
  std::size_t size = 0;
  const auto append = [&](char letter) {
    if (size + 1 < message_.size()) message_[size++] = letter;
  };
  for (; *text != '\0'; ++text) {
    if (*text != '%') {
      append(*text);
      continue;
    }
    const std::uint64_t number = std::exchange(first, second);
    std::uint64_t place = 1;
    while (number / place >= 10) place *= 10;
    for (; place > 0; place /= 10) append(static_cast<char>('0' + number / place % 10));
  }
}

OpenResult Bank::view(std::span<const std::byte> bytes, OpenOptions options) {
  if (const OpenError error = check(bytes, options.checksum); error.code() != Error::none) return error;
  Bank bank;
  bank.blob_ = schema::GetBlob(bytes.data());
  bank.wide_vectors_ = options.wide_vectors && detail::has_wide_vectors();
  bank.bytes_ = bytes;
  return bank;
}

OpenResult Bank::open(const char* path, OpenOptions options) {
  std::span<const std::byte> bytes;
  if (const OpenError error = detail::map_file(path, bytes); error.code() != Error::none) return error;
  OpenResult result = view(bytes, options);
  if (result) {
    result->mapped_ = true;
  } else {
    detail::unmap_file(bytes);
  }
  return result;
}

OpenResult Bank::read(const char* path, Function<std::span<std::byte>, std::size_t> memory, OpenOptions options) {
  std::span<const std::byte> bytes;
  if (const OpenError error = detail::read_file(path, memory, bytes); error.code() != Error::none) return error;
  return view(bytes, options);
}

Bank::~Bank() {
  if (mapped_) detail::unmap_file(bytes_);
}

std::uint32_t Bank::format_version() const { return detail::read_stamp(bytes_).version(); }

}  // namespace anim
