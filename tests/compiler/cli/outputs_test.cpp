#include "workspace.hpp"

using namespace animc::test;

namespace {

/// Every file and folder, with its bytes and its time.
std::string snapshot(const Workspace& here) {
  return here.run("find . -type d; find . -type f -exec cksum {} + -printf '%p %T@\\n' | sort").out;
}

TEST_CASE("a build that cannot write one output changes none") {
  const Workspace here;
  here.write("a.json", plain_clip);
  for (const char* name : {"a.bin", "a.hpp", "a.d", "file"}) here.write(name, "old");
  here.run("mkdir folder; ln -s cycle cycle");
  const std::string too_long(300, 'x');  // Its draft can be written, so only the last rename fails.
  const std::string fault = GENERATE_COPY(as<std::string>{}, "folder", "file/a.bin", "cycle", "new/" + too_long);
  const std::string outputs = GENERATE(as<std::string>{}, "--header a.hpp --embed new/deep/b.hpp --depfile a.d -o ",
                                       "-o a.bin --depfile new/a.d --header new/a.hpp --embed ");
  const std::string before = snapshot(here);
  const auto result = here.run("animc a.json " + outputs + fault);
  INFO(outputs << fault);
  CHECK(result.status == 2);
  CHECK(contains(result.errors, "cannot write '" + fault));
  CHECK(snapshot(here) == before);
}

TEST_CASE("a signal that comes while the outputs are written leaves nothing behind") {
  const Workspace here;
  here.write("a.json", plain_clip);
  here.write("a.bin", "old");
  const std::string before = snapshot(here);
  // The limit on a file's size raises its signal in the middle of the first draft.
  CHECK(here.run("(ulimit -c 0; ulimit -f 0; exec animc a.json -o a.bin --header new/a.hpp); kill -l $?").out ==
        "XFSZ\n");
  CHECK(snapshot(here) == before);
}

TEST_CASE("an output that is a link stays one, and never leads to a source-like file") {
  const Workspace here;
  here.write("a.json", plain_clip);
  here.write("other/b.TSCN", "kept");
  here.run("ln -s other/b.TSCN one; ln -s one two; ln -s new.json none; ln -s other/a.bin good");
  for (const std::string link : {"one", "two", "none"}) {
    for (const std::string command : {"a.json -o ", "a.json --header ", "preview a.json -o "}) {
      CHECK(contains(here.run(fmt::format("animc {}{}", command, link)).errors, "whose extension is that of a source"));
    }
  }
  CHECK(here.run("cat other/b.TSCN; test ! -e new.json").out == "kept");
  CHECK(here.run("animc a.json -o good && test -L good && animc info other/a.bin").status == 0);
  CHECK(here.run("animc a.json -o good --header other/a.bin").status == 2);
}

TEST_CASE("an image is in the depfile, and no output replaces it") {
  const Workspace here;
  here.write("art/s.json", R"({"frames": [{"duration": 1}], "meta": {"image": "s.png"}})");
  const auto prerequisites = [&] { return here.run("animc art/s.json -o a.bin --depfile a.d >&2; grep '^ ' a.d").out; };
  CHECK(prerequisites() == "  art \\\n  art/s.json\n");  // Its folder stands for an image that is missing.
  here.write("art/s.png", "picture");
  CHECK(prerequisites() == "  art/s.json \\\n  art/s.png\n");
  CHECK(here.run("animc art/s.json -o art/s.png").status == 2);
  CHECK(here.read("art/s.png") == "picture");
}

TEST_CASE("a header that would not change keeps its time") {
  const Workspace here;
  here.write("a.json", plain_clip);
  const auto is_rewritten = [&](const std::string& source) {
    return here.run("touch -t 200101010000 a.hpp old; animc " + source +
                    " --header a.hpp; find a.hpp -newer old | grep .")
               .status == 0;
  };
  CHECK(is_rewritten("a.json"));
  CHECK_FALSE(is_rewritten("a.json"));
  CHECK(is_rewritten("b=a.json"));
}

struct BuildTool {
  std::string set_up, build;
  std::string left_out;  ///< The characters of paths that it cannot follow.
};

std::string makefile(const std::string& options) {
  return "printf 'b/a.bin:\\n\\tanimc clips -o $@ --depfile a.d " + options + "\\n-include a.d\\n' >Makefile";
}

std::string cmake_project(const std::string& generator, const std::string& sources = "clips") {
  return fmt::format(R"sh(cat >CMakeLists.txt <<'END'
cmake_minimum_required(VERSION 3.25)
project(game NONE)
add_executable(animc::animc IMPORTED)
set_target_properties(animc::animc PROPERTIES IMPORTED_LOCATION "{}")
include("{}/cmake/AddClips.cmake")
animc_add_clips(blob SOURCES {} OUTPUT a.bin)
END
cmake -B b -G '{}')sh",
                     ANIMC_PROGRAM, ANIMC_SOURCE_DIR, sources, generator);
}

/// Runs `change` and then the build tool, which must succeed. Gives whether that ran animc.
bool compiles_after(const Workspace& here, const std::string& change, const std::string& build) {
  // File times are coarse, so a change waits until it is surely later than the last build.
  const auto result = here.run("unset MAKEFLAGS; sleep 0.02\n" + change + "\n" + build);
  INFO(change << '\n' << result.out << result.errors);
  REQUIRE(result.status == 0);
  return contains(result.out, " bytes -> ");
}

TEST_CASE("no character in a path stops a build tool, and each is followed or warned of") {
  const BuildTool tool = GENERATE(values<BuildTool>({
      {makefile(""), "make", ";|%="},
      {makefile("--depfile-for make"), "make", ""},
      {"printf 'rule r\\n command = animc clips -o $out --depfile a.d --depfile-for ninja\\n depfile = a.d\\n"
       "build b/a.bin: r\\n' >build.ninja",
       "ninja", ";|&'"},
      {cmake_project("Unix Makefiles"), "cmake --build b", ";|%:"},
      {cmake_project("Ninja"), "cmake --build b", ";|&'#$:"},
  }));
  INFO(tool.set_up);
  const Workspace here;
  const std::string characters = ";|%=&'#$: ";
  const auto name_with = [](char c) { return fmt::format("clips/a{}b.json", c); };
  here.write("clips/plain.json", plain_clip);
  for (const char c : characters) here.write(name_with(c), plain_clip);

  const auto first = here.run(tool.set_up + "\n" + tool.build + " 2>&1");
  INFO(first.out << first.errors);
  REQUIRE(first.status == 0);
  CHECK(contains(first.out, "warning: the depfile leaves out") == !tool.left_out.empty());
  if (!tool.left_out.empty()) CHECK(contains(first.out, fmt::format("and {} more paths", tool.left_out.size() - 1)));
  CHECK_FALSE(compiles_after(here, "", tool.build));
  for (const char c : characters) {
    if (tool.left_out.find(c) != std::string::npos) continue;
    CHECK(compiles_after(here, fmt::format("touch clips/a[\\{}]b.json", c), tool.build));
  }
  CHECK(compiles_after(here, "rm clips/a?b.json", tool.build));
}

TEST_CASE("CMake follows a source folder with an odd name") {
  const std::string generator = GENERATE(as<std::string>{}, "Unix Makefiles", "Ninja");
  INFO(generator);
  const Workspace here;
  for (const char* name : {"R&D's #1 $x/a.json", "b;c.json", "d|e%.json"}) here.write(name, plain_clip);
  const std::string sources = R"("R&D's #1 $x" "b;c.json" "d|e%.json")";
  CHECK(compiles_after(here, cmake_project(generator, sources), "cmake --build b"));
  CHECK_FALSE(compiles_after(here, "", "cmake --build b"));
  CHECK(compiles_after(here, "touch R*/a.json", "cmake --build b"));
  CHECK(compiles_after(here, "cd R*; cp a.json new.json; cd ..", "cmake --build b"));
}

}  // namespace
