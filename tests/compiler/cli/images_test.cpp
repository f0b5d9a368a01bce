// Sheets whose images are files: their names, their faults, embedding them and watching them.
#include "support/images.hpp"
#include "workspace.hpp"

namespace animc::test {
namespace {

struct WithArt : Workspace {
  WithArt() {
    write("art/hero/a.json", "{sheets: {a: {image: 'a.png', grid: [2, 1]}, b: {image: '../b.webp'}}}");
    write("art/hero/a.png", png(32, 16));
    write("art/b.webp", webp(5, 7));
  }
};

TEST_CASE_METHOD(WithArt, "an image is named from the folder searched, or else from its source's") {
  const std::string from_folder = run("animc dump art").out, from_file = run("animc dump art/hero/a.json").out;
  CHECK(contains(from_folder, R"("image": "hero/a.png", "size": [32, 16])"));
  CHECK(contains(from_folder, R"("image": "b.webp", "size": [5, 7])"));
  CHECK((contains(from_file, R"("image": "a.png")") && contains(from_file, R"("image": "../b.webp")")));
  CHECK(run("animc art -o a.bin && (cd art && animc ./ -o ../b.bin) && animc \"$PWD/art/\" -o c.bin && animc dump art "
            ">d.json &&"
            "rm -r art && animc d.json -o d.bin && cmp a.bin b.bin && cmp a.bin c.bin && cmp a.bin d.bin")
            .status == 0);
}

TEST_CASE_METHOD(WithArt, "the blob holds an image's file only with --embed-images, which checks a stated size") {
  REQUIRE(run("animc art -o a.bin && animc art -o b.bin --embed-images").status == 0);
  CHECK(!contains(read("a.bin"), png(32, 16)));
  CHECK(contains(read("b.bin"), webp(5, 7) + png(32, 16)));
  write("art/c.json", "{sheets: {c: {image: 'c.jpg', size: [8, 8]}}}");
  CHECK(run("animc art -o a.bin").status == 0);
  CHECK(contains(run("animc art -o a.bin --embed-images").errors, "it does not exist"));
  write("art/c.jpg", jpeg(8, 9));
  CHECK(contains(run("animc art -o a.bin --embed-images").errors, "is 8 x 9, but its sheet says 8 x 8"));
}

TEST_CASE_METHOD(WithArt, "an image that is no whole file gets an error at once") {
  const auto [command, words] = GENERATE(table<std::string, std::string>({
      {"truncate -s 40 a.png", "is cut short"},
      {"truncate -s 300M a.png", "limit of 256 MiB"},
      {"rm a.png; mkfifo a.png", "is not a file"},
      {"echo '<svg/>' >a.png", "is not a PNG, JPEG or WebP file"},
      {"echo 'version https://git-lfs.github.com/spec/v1' >a.png", "git lfs pull"},
  }));
  const Result result = run("cd art/hero; " + command + "; animc check a.json");
  CHECK(result.status == 1);
  CHECK_THAT(result.errors,
             Catch::Contains("a.json:1:22: error: sheet 'a': the image 'a.png'") && Catch::Contains(words));
}

TEST_CASE_METHOD(WithArt, "info lists blends, masks, sheets, images and rigs") {
  REQUIRE(
      run("animc art -o a.bin --embed-images && animc '" ANIMC_SOURCE_DIR "/tests/fuzz/seeds/everything.json' -o b.bin")
          .status == 0);
  const std::string text = run("(animc info a.bin; animc info b.bin) | tr -s ' '").out;
  for (const char* row : {R"( 5 7 30 "b.webp")", R"( 2 "knight/face" by "dx" and "dy")", R"( 1 "upper")",
                          R"( 8 "knight")", "bytes a character rig\n 5 "}) {
    CHECK_THAT(text, Catch::Contains(row));
  }
}

TEST_CASE_METHOD(WithArt, "images are in the depfile, and are never overwritten") {
  REQUIRE(run("animc art -o a.bin --depfile a.d").status == 0);
  CHECK(contains(read("a.d"), "art/hero/a.png"));
  CHECK(run("animc art -o art/b.webp").status == 2);
  CHECK(read("art/b.webp") == webp(5, 7));
}

TEST_CASE_METHOD(WithArt, "watch builds once for each change to an image, also one that was missing") {
  write("wide.png", png(64, 16));
  const Result result = run(R"sh(
    animc art -o a.bin --watch >log 2>&1 & trap "kill $!" EXIT
    await() { for i in $(seq 600); do [ "$(grep -c "$1" log)" = "$2" ] && return; sleep 0.05; done; exit 1; }
    await '^0 clips' 1; cp a.bin first.bin; sleep 0.4
    rm art/hero/a.png; await 'does not exist' 1
    mv wide.png art/hero/a.png; await '^0 clips' 2; ! cmp -s a.bin first.bin)sh");
  INFO(read("log"));
  CHECK(result.status == 0);
}

}  // namespace
}  // namespace animc::test
