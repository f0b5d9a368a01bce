// Opening blobs, good and bad.
#include <filesystem>
#include <fstream>

#include "layout.hpp"
#include "pipeline/files.hpp"
#include "support/cast.hpp"
#include "support/fixture.hpp"
#include "support/properties.hpp"

namespace anim::test {
namespace {

std::string why(const OpenResult& result) { return result ? "opened" : result.error().message(); }
std::string why(const Bytes& bytes) { return why(Blob(bytes).opened()); }

TEST_CASE("every truncation and every changed byte of a blob is refused") {
  const Bytes& whole = cast();
  std::size_t opened = 0;
  for (std::size_t place = 0; place < whole.size(); ++place) {
    opened += static_cast<bool>(Blob(std::span(whole).first(place), {.checksum = false}).opened());
    Bytes changed = whole;
    changed[place] ^= std::byte{1} << place % 8;
    opened += static_cast<bool>(Bank::view(changed));
  }
  CHECK(opened == 0);
  CHECK(why(whole) == "opened");
}

TEST_CASE("an error names its cause") {
  Bytes bytes = cast();
  const std::string size = std::to_string(bytes.size());
  CHECK(why(Bytes()) == "the blob is empty");
  CHECK(why(Bytes(100)) == "not an animc blob: the file identifier is wrong");
  CHECK(why(Bytes(bytes.begin(), bytes.begin() + 100)) == "the blob is truncated: it has 100 of " + size + " bytes");
  SECTION("newer") {
    bytes[schema::stamp_offset] = std::byte{27};
    CHECK(why(bytes) == "the blob has format version 27, and this runtime reads up to version 2");
  }
  SECTION("damaged") {
    bytes.back() ^= std::byte{1};
    CHECK(why(bytes) == "the blob is damaged: its checksum or header is wrong");
  }
  SECTION("longer") {
    bytes.emplace_back();
    CHECK(Blob(bytes).opened().error().code() == Error::damaged);
  }
  SECTION("misaligned") {
    bytes.insert(bytes.begin(), 4, {});
    CHECK(Bank::view(std::span(bytes).subspan(4)).error().code() == Error::misaligned);
  }
}

TEST_CASE("changed bytes with a right checksum are refused, or play safely") {
  constexpr unsigned seeds = 400;
  unsigned blobs = 0, states = 0;
  for (unsigned seed = 0; seed < seeds; ++seed) {
    CAPTURE(seed);
    const auto bytes = random_bytes(seed, 200);
    REQUIRE_NOTHROW(blobs += check_tampered_blob(Choices(bytes)));
    REQUIRE_NOTHROW(states += check_tampered_state(Choices(bytes)));
  }
  CHECK((blobs > seeds / 10 && blobs < seeds && states > seeds / 10 && states < seeds));
}

TEST_CASE("a bank lists what it holds, in order of name") {
  const Blob blob(cast());
  const BankView bank = blob.bank();
  CHECK((bank.clip_count() == 15 && bank.clip_at(0).name().text() == "aim" && !bank.clip_at(15)));
  CHECK((bank.needs().targets == 4 && bank.target_at(0).text() == "arm" && bank.needs().values == 15));
  CHECK((bank.holds(blob["walk"]) && !bank.holds(Blob(cast())["walk"]) && !bank.clip("step")));
  const Clip attack = blob["attack"];
  CHECK((ms(attack.duration()) == 250 && attack.next().text() == "recover" && attack.event_count() == 2));
  CHECK((BankView().clip_count() == 0 && !BankView().clip("walk") && Clip().name().empty()));
}

TEST_CASE("a mapped blob outlives a move of its bank and the replacement of its file, and a read one any change") {
  const auto folder = std::filesystem::temp_directory_path() / ("animc-bank-" + std::to_string(std::random_device()()));
  const std::string path = (folder / "clips.bin").string();
  CHECK(Bank::open(path.c_str()).error().code() == Error::unreadable);
  animc::write_file(path, cast());
  CHECK(Bank::open(folder.string().c_str()).error().code() == Error::unreadable);
  {
    Bank bank;
    Clip wave;
    {
      OpenResult opened = Bank::open(path.c_str());
      wave = opened->clip("wave");
      bank = *std::move(opened);
    }
    animc::write_file(path, revised_cast());
    CHECK(Bank::open(path.c_str())->clip_count() == 14);
    Node node;
    Player().target(node).play(wave, {.time = 100ms});
    CHECK((node.y == 3.5F && bank.holds(wave)));
  }
  Bytes copy;
  const OpenResult read = Bank::read(path.c_str(), copy);
  std::ofstream(path, std::ios::in | std::ios::binary) << std::string(copy.size(), '?');
  CHECK((read && read->bytes().data() == copy.data() && read->clip("walk").name().text() == "walk"));
  CHECK(Bank::read(path.c_str(), [] { return std::span<std::byte>(); }).error().code() == Error::buffer_too_small);
  animc::write_file(path, "");
  CHECK(Bank::open(path.c_str()).error().code() == Error::empty);
  std::filesystem::remove_all(folder);
}

}  // namespace
}  // namespace anim::test
