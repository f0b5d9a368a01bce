#include <nlohmann/json.hpp>

#include "workspace.hpp"

using namespace animc::test;
using nlohmann::json;

namespace {

constexpr const char* clip_with_warning = "{duration: 100, events: [{at: 200}]}";

Lines dumped_names(const Workspace& here, const std::string& sources) {
  const auto result = here.run("animc dump " + sources);
  INFO(result.errors);
  REQUIRE(result.status == 0);
  Lines names;
  const json dumped = json::parse(result.out);
  for (const json& item : dumped["clips"]) names.push_back(item["name"].get<std::string>());
  return names;
}

}  // namespace

TEST_CASE("a build makes the folder, and prints one line") {
  const Workspace here;
  here.write("мои клипы/бег.json", plain_clip);
  const auto result = here.run("animc 'мои клипы/бег.json' -o 'new/sub dir/a.bin'");
  CHECK(result.status == 0);
  CHECK(result.errors.empty());
  CHECK(result.out == fmt::format("1 clip, {} bytes -> new/sub dir/a.bin\n", here.read("new/sub dir/a.bin").size()));
  CHECK(here.run("ls -A 'new/sub dir'").out == "a.bin\n");
}

TEST_CASE("the exit status tells faulty input from a wrong call") {
  const Workspace here;
  here.write("good.json", plain_clip);
  here.write("warned.json", clip_with_warning);
  here.write("bad.json", "{duration: 0}");
  here.write("run", plain_clip);
  here.write("empty/notes.txt", "");
  const auto [arguments, status] = GENERATE(table<std::string, int>({
      {"--help", 0},
      {"check --help", 0},
      {"--version", 0},
      {"check warned.json", 0},
      {"check good.json run", 0},
      {"good.json run -o a.bin", 0},
      {"-o /dev/null good.json", 0},
      {"check warned.json --strict", 1},
      {"dump warned.json --strict", 1},
      {"check good.json bad.json", 1},
      {"check empty", 1},
      {"", 2},
      {"check", 2},
      {"good.json", 2},
      {"-o a.bin", 2},
      {"check good.json --format xml", 2},
      {"check good.json -o a.bin", 2},
      {"check bad.json missing.json", 2},
      {"good.json -o empty", 2},
      {"good.json -o good.json/a.bin", 2},
      {"dump good.json >&-", 2},
  }));
  INFO(arguments);
  CHECK(here.run("animc " + arguments).status == status);
}

TEST_CASE("the old blob stays whole, for a failed build and for whoever has it open") {
  const Workspace here;
  here.write("a.json", plain_clip);
  here.write("warned.json", clip_with_warning);
  here.write("a.bin", "old");
  CHECK(here.run("animc warned.json --strict -o a.bin").status == 1);
  CHECK(here.run("trap '' XFSZ; ulimit -f 0; animc a.json -o a.bin").status == 2);
  CHECK(here.run("cat a.bin; ls -A").out == "olda.bin\na.json\nwarned.json\n");
  CHECK(here.run("exec 3<a.bin; animc a.json -o a.bin >/dev/null; cat <&3").out == "old");
  CHECK(here.read("a.bin") != "old");
}

TEST_CASE("no output replaces a source") {
  const Workspace here;
  for (const char* name : {"a.json", "b.json", "c.clip"}) here.write(name, plain_clip);
  here.run("ln -s a.json link.bin");
  const std::string arguments =
      GENERATE(as<std::string>{}, "a.json -o ./a.json", ". -o link.bin", "c.clip -o c.clip", "-o *.json",
               "a.json -o x.bin --depfile a.json", "a.json -o x.bin --depfile ./x.bin");
  CHECK(here.run("animc " + arguments).status == 2);
  CHECK(here.run("cat a.json b.json c.clip").out == repeated(plain_clip, 3));
}

TEST_CASE("every file's faults come in one run") {
  const Workspace here;
  here.write("a.json", "{duration: ?}");
  here.write("b.js", "anim.clip('c', {duration: 1, loop: 'lop'})");
  here.write("c.json", plain_clip);
  const auto result = here.run("animc a.json b.js missing.json c.json -o a.bin --format json");
  Lines found;
  const json report = json::parse(result.out);
  for (const json& fault : report["diagnostics"])
    found.push_back(fault["file"].get<std::string>() + " " + fault["code"].get<std::string>());
  CHECK(found == Lines{"a.json syntax", "b.js unknown-name", "missing.json unreadable", "c.json duplicate-clip"});
  CHECK(contains(result.out, "b.js:1:11"));
  CHECK(result.errors.empty());
  CHECK(json::accept(here.run("animc c.json -o a.bin --format json").out));
}

TEST_CASE("a game's folder gives its clips and nothing else") {
  const Workspace here;
  here.write("game/hero/Run.JSON5", plain_clip);
  here.write("game/ui.mjs", "$.anim.clip('fade', {duration: 1})");
  here.write("game/package.json", R"({"name": "game", "scripts": {"start": "x"}})");
  here.write("game/level.json", "[[0, 1], [1, 0]]");
  here.write("game/view.js", "export const view = <div>it's JSX</div>;");
  here.write("game/mesh.res", "RSRC\xFF");
  here.write("game/notes.txt", plain_clip);
  here.write("game/.cache/old.json", plain_clip);
  here.write("game/node_modules/x/y.json", plain_clip);
  here.run("ln -s .. game/hero/loop");
  CHECK(dumped_names(here, "--strict game") == Lines{"fade", "hero/Run"});
  CHECK(dumped_names(here, "game/ ./game") == Lines{"fade", "hero/Run"});
  for (const char* named : {"package.json", "view.js", "mesh.res"}) {
    CHECK(here.run(fmt::format("animc check game/ui.mjs game/{}", named)).status == 1);
  }
}

TEST_CASE("stems") {
  const Workspace here;
  here.write("art/sub/a.b.json", plain_clip);
  here.write("x=y.json", plain_clip);
  CHECK(dumped_names(here, "x=y.json p=art/sub/a.b.json q=art/sub/a.b.json") == Lines{"p", "q", "x=y"});
  CHECK(dumped_names(here, "top=art") == Lines{"top/sub/a.b"});
  CHECK(dumped_names(here, "art art/sub/a.b.json") == Lines{"a.b"});
  CHECK(dumped_names(here, "art/sub/a.b.json art") == Lines{"a.b"});
  CHECK(dumped_names(here, "art own=art/sub/a.b.json") == Lines{"own"});
}

TEST_CASE("a source past the size limit is refused unread") {
  const Workspace here;
  here.write("huge.json", plain_clip);
  std::filesystem::resize_file(here.path("huge.json"), animc::max_source_bytes + 1);
  const auto result = here.run("animc check huge.json");
  CHECK(result.status == 1);
  CHECK(result.errors == "huge.json:1:1: error: the file is past the limit of 256 MiB a source [limit]\n");
}

TEST_CASE("a source may be a pipe") {
  const Workspace here;
  here.write("a.json", repeated(" ", 100'000) + plain_clip);
  CHECK(here.run("cat a.json | animc check walk=/dev/stdin").out == "1 clip checked\n");
}

TEST_CASE("a depfile names every source and folder") {
  const Workspace here;
  here.write("my clips/a#$.json", plain_clip);
  REQUIRE(here.run("animc 'my clips' -o 'my clips/a.bin' --depfile a.d").status == 0);
  CHECK(here.read("a.d") ==
        "my\\ clips/a.bin: \\\n  my\\ clips \\\n  my\\ clips/a\\#$$.json\n\nmy\\ clips:\n\nmy\\ clips/a\\#$$.json:\n");
  CHECK(std::filesystem::last_write_time(here.path("my clips/a.bin")) >=
        std::filesystem::last_write_time(here.path("my clips")));
}

TEST_CASE("watch builds on each change, and keeps the last good blob through errors") {
  const Workspace here;
  here.write("clips/a.json", plain_clip);
  const auto result = here.run(R"(
    animc clips -o a.bin --watch >log 2>&1 & trap "kill $!" EXIT
    await() { for i in $(seq 600); do grep -q "$1" log && return; sleep 0.05; done; exit 1; }
    await '^1 clip'; cp a.bin first.bin
    echo '{duration: 0}' >clips/b.json; await 'out-of-range'; cmp a.bin first.bin || exit 2
    echo '{duration: 50}' >clips/b.json; await '^2 clips'; ! cmp -s a.bin first.bin)");
  INFO(here.read("log"));
  CHECK(result.status == 0);
}

TEST_CASE("the sample clips have no warning, and their dump gives the same blob") {
  const Workspace here;
  CHECK(here.run("clips='" ANIMC_SOURCE_DIR
                 "/clips'; animc \"$clips\" --strict -o a.bin && animc dump \"$clips\" >d.json &&"
                 "animc d.json --strict -o b.bin && cmp a.bin b.bin")
            .status == 0);
}
