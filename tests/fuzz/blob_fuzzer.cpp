// Opens and plays bytes that pass the checksum. An input with a blob's identifier is a whole blob; any other says how
// to change a built-in blob or a saved state, so the fuzzer needs no seeds.
#include <cstring>

#include "layout.hpp"
#include "runtime/support/blob.hpp"
#include "runtime/support/properties.hpp"

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace anim;
  const std::span input(data, size);
  test::Choices choices(input);
  if (size >= schema::body_offset && schema::BlobBufferHasIdentifier(data)) {
    test::Bytes bytes(std::as_bytes(input).begin(), std::as_bytes(input).end());
    const schema::Stamp stamp(schema::format_version, static_cast<std::uint32_t>(size), 0);
    std::memcpy(&bytes[schema::stamp_offset], &stamp, sizeof stamp);
    schema::seal(bytes);
    test::check_blob(bytes, test::Choices(input.subspan(schema::stamp_offset, sizeof stamp)));
  } else if (choices.one_in(3)) {
    test::check_tampered_state(choices);
  } else {
    test::check_tampered_blob(choices);
  }
  return 0;
}
