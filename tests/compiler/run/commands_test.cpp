// `animc run` and `animc info`, as a user calls them.
#ifdef ANIMC_PROGRAM

#include "compiler/cli/workspace.hpp"

namespace animc::test {
namespace {

struct WithBlob : Workspace {
  WithBlob() {
    write("door.json", "{duration: 250, loop: 'pingpong', events: [{at: 5, name: 'creak'}]}");
    write("script.json", R"({"steps": [["play", "door"], ["advance", 10]]})");
    write("faulty.json", R"({"steps": [["play", "door"], ["fly"]]})");
    REQUIRE(run("animc door.json -o door.bin && head -c 100 door.bin > cut.bin").status == 0);
  }
};

TEST_CASE_METHOD(WithBlob, "info lists the version and the clips, and run prints a line a step") {
  const Result info = run("animc info door.bin");
  CHECK((info.status == 0 && contains(info.out, "format version 2") && contains(info.out, "250  pingpong")));
  CHECK(run("animc run door.bin script.json | grep -n creak | cut -c1-2").out == "2:\n");
}

TEST_CASE_METHOD(WithBlob, "run and info exit with 1 for faulty input, and 2 for a file they cannot read") {
  const auto fails = [this](const std::string& arguments, int status, const std::string& message) {
    const Result result = run("animc " + arguments);
    CAPTURE(arguments, result.status, result.errors);
    CHECK((result.status == status && contains(result.errors, message) && result.out.empty()));
  };
  fails("info cut.bin", 1, "cut.bin: the blob is truncated");
  fails("info door.json", 1, "not an animc blob");
  fails("info none.bin", 2, "none.bin");
  fails("run cut.bin script.json", 1, "truncated");
  fails("run door.bin faulty.json", 1, "faulty.json: steps[1]");
  fails("run door.bin none.json", 2, "none.json");
}

}  // namespace
}  // namespace animc::test

#endif
