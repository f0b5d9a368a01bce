#include <algorithm>
#include <map>
#include <nlohmann/json.hpp>
#include <random>

#include "compiler/import/imported.hpp"
#include "support/catch.hpp"

namespace import_test {
namespace {

using nlohmann::json;

struct Tag {
  std::string name;
  int from, to;
};

/// The export `s`, whose frames of 8 x 8 last 100 ms and lie in a row. `meta` adds to its own.
json export_of(const Strings& names, const std::vector<Tag>& tags, const std::string& meta = "{}") {
  json sheet = json::parse(R"({"frames": [], "meta": {"image": "s.png", "size": {"w": 512, "h": 8}}})");
  for (const std::string& name : names) {
    const json rect = {{"x", 8 * sheet["frames"].size()}, {"y", 0}, {"w", 8}, {"h", 8}};
    sheet["frames"].push_back({{"filename", name}, {"frame", rect}, {"duration", 100}});
  }
  for (const Tag& tag : tags)
    sheet["meta"]["frameTags"].push_back({{"name", tag.name}, {"from", tag.from}, {"to", tag.to}});
  sheet["meta"].update(json::parse(meta));
  return sheet;
}

Imported imported(const json& sheet) { return {"s.json", sheet.dump()}; }

/// Each tag's first frame, or nothing if the export is refused.
Numbers firsts(const Strings& names, const std::vector<Tag>& tags) {
  const Imported sheet = imported(export_of(names, tags));
  Numbers found;
  for (const std::string& code : sheet.codes()) {
    if (code == "aseprite-tag") return {};
    REQUIRE(code == "aseprite-duplicate-tag");
  }
  std::map<std::string, int> uses;
  for (const Tag& tag : tags) {
    const int use = ++uses[tag.name];
    const Numbers frames = sheet.frames("s/" + tag.name + (use > 1 ? fmt::format("#{}", use) : ""), 100);
    CHECK(frames.back() - frames.front() == tag.to - tag.from);
    found.push_back(frames.front());
  }
  return found;
}

/// The default names of sprites with these titles and lengths.
Strings default_names(const std::vector<std::pair<std::string, int>>& sprites) {
  Strings names;
  for (const auto& [title, length] : sprites) {
    for (int frame = 0; frame < length; ++frame) {
      names.push_back(length == 1 ? title + ".aseprite" : fmt::format("{} {}.aseprite", title, frame));
    }
  }
  return names;
}

TEST_CASE("default names place the tags of merged sprites") {
  CHECK(firsts(default_names({{"cat", 4}, {"owl", 3}}), {{"a", 0, 1}, {"b", 2, 3}, {"c", 0, 2}}) == Numbers{0, 2, 4});
  CHECK(firsts(default_names({{"cat", 4}, {"owl", 2}}), {{"idle", 0, 3}, {"idle", 0, 1}}) == Numbers{0, 4});
  CHECK(firsts(default_names({{"cat", 2}, {"rock2", 1}, {"owl", 2}}), {{"a", 0, 1}, {"b", 0, 1}}) == Numbers{0, 3});
  CHECK(firsts(default_names({{"cat", 2}, {"owl", 4}}), {{"a", 0, 1}, {"b", 2, 3}}).empty());
  CHECK(firsts(default_names({{"cat", 2}, {"owl", 4}}), {{"a", 0, 3}}) == Numbers{2});
  CHECK(firsts(default_names({{"cat", 3}, {"owl", 3}}), {{"owl-fly", 0, 1}}) == Numbers{3});
  CHECK(firsts(default_names({{"coin", 2}, {"owl", 2}}), {{"coin", 0, 1}, {"fly", 0, 1}}) == Numbers{0, 2});
}

TEST_CASE("tags that the names cannot place are refused with the cause") {
  const Imported either = imported(export_of(default_names({{"cat", 4}, {"owl", 2}}), {{"a", 0, 1}}));
  CHECK(either.codes() == Strings{"aseprite-tag"});
  CHECK(either.mentions("of 'cat' or of 'owl'"));
  CHECK(
      imported(export_of(default_names({{"cat", 2}, {"owl", 2}}), {{"a", 0, 3}})).mentions("no sprite that has them"));
  for (const Strings& names : {Strings{"a", "b", "c", "d"}, Strings(4), Strings{"0", "1", "2", "3"}}) {
    CHECK(imported(export_of(names, {{"a", 0, 0}, {"b", 1, 1}, {"c", 0, 1}})).mentions("do not show where"));
  }
}

TEST_CASE("the tags of one sprite count from its start, whatever its frames are called") {
  const Strings names = GENERATE(values<Strings>({
      default_names({{"run", 4}}),
      Strings(4, "s.aseprite"),
      {"z 10", "a 2", "m 1", "b 7"},
      {"a.png", "b.png", "c.png", "d.png"},
      {"idle", "run", "run", "run"},
      {"idle 0", "run 0", "run 1", "run 2"},
      {"s_idle:1", "s_run:1", "s_run:2", "s_run:3"},
      {"s-idle 0", "s-run 1", "s-run 2", "s-run 3"},
      {"s001.aseprite", "s002.aseprite", "s003.aseprite", "s004.aseprite"},
      {"x 0", "y 0", "y 1", "y 2"},
  }));
  INFO(names.back());
  CHECK(firsts(names, {{"idle", 0, 0}, {"run", 1, 3}}) == Numbers{0, 1});
  CHECK(firsts(default_names({{"s", 4}}), {{"late", 2, 3}, {"early", 0, 1}}) == Numbers{2, 0});
}

TEST_CASE("the names show where empty frames were skipped, or tags exported one by one") {
  const Strings names{"s 0.aseprite", "s 2.aseprite", "s 3.aseprite"};
  CHECK(firsts(names, {{"a", 0, 0}, {"b", 2, 3}}) == Numbers{0, 1});
  CHECK(imported(export_of(names, {{"a", 0, 2}})).mentions("skips some"));
  CHECK(firsts({"s #a 0.ase", "s #a 1.ase", "s #b 0.ase", "s #b 1.ase"}, {{"a", 2, 3}, {"b", 3, 4}}) == Numbers{0, 2});
}

TEST_CASE("frames that a tool has sorted by name are refused") {
  Strings names = default_names({{"s", 12}});
  CHECK(firsts(names, {{"a", 2, 11}}) == Numbers{2});
  std::sort(names.begin(), names.end());
  CHECK(imported(export_of(names, {{"a", 2, 11}})).mentions("sorted by name"));
}

/// Sprites merged under each of the templates, with where each tag truly starts.
struct Merged {
  Strings plain, by_frame, by_tag_frame;
  std::vector<Tag> tags;
  Numbers firsts;

  void add_sprite(const std::string& title, int length, const std::vector<Tag>& own) {
    for (const Tag& tag : own) firsts.push_back(static_cast<double>(plain.size()) + tag.from);
    for (const Tag& tag : own) tags.push_back({title + "_" + tag.name, tag.from, tag.to});
    for (const std::string& name : default_names({{title, length}})) plain.push_back(name);
    for (int frame = 0; frame < length; ++frame) {
      Tag inner{"", 0, length};
      for (const Tag& tag : own) {
        if (tag.from <= frame && frame <= tag.to && tag.to - tag.from < inner.to - inner.from) inner = tag;
      }
      by_frame.push_back(fmt::format("{}_{} {}", title, inner.name, frame));
      by_tag_frame.push_back(fmt::format("{}_{}:{}", title, inner.name, frame - inner.from));
    }
  }
};

TEST_CASE("generated sheets of sprites with nested tags, gaps or no tags are placed right") {
  std::mt19937 random(1);
  const auto below = [&](unsigned count) { return static_cast<int>(random() % count); };
  for (int round = 0; round < 150; ++round) {
    Merged merged;
    for (int sprite = 0, sprites = 1 + below(4); sprite < sprites; ++sprite) {
      std::vector<Tag> own;
      int length = 0;
      for (int tag = 0, tags = below(4); tag < tags; ++tag) {
        const int from = length + (below(4) == 0 ? 1 : 0);
        length = from + 1 + below(3);
        own.push_back({fmt::format("t{}", tag), from, length - 1});
      }
      if (own.size() > 1 && below(3) == 0) own.insert(own.begin(), {"all", 0, length - 1});
      merged.add_sprite(fmt::format("s{}", sprite), std::max(length + below(4) / 3, 1), own);
    }
    INFO(export_of(merged.by_tag_frame, merged.tags));
    CHECK(firsts(merged.plain, merged.tags) == merged.firsts);
    CHECK(firsts(merged.by_frame, merged.tags) == merged.firsts);
    CHECK(firsts(merged.by_tag_frame, merged.tags) == merged.firsts);
  }
}

TEST_CASE("split layers play as one sprite, whose rig has a part for each") {
  const Strings names{"s (body) 0.ase", "s (body) 1.ase", "s (a/b (1)) 0.ase", "s (a/b (1)) 1.ase"};
  CHECK(imported(export_of(names, {})).frames("s", 100) == Numbers{0, 1});
  const Imported sheet = imported(export_of(names, {{"all", 0, 1}, {"first", 0, 0}, {"last", 1, 1}}));
  CHECK(sheet.frames("s/last", 100) == Numbers{1});
  const json dump = json::parse(sheet.dump());
  CHECK(dump["rigs"]["s"]["parts"] ==
        json::parse(R"json([{"name": ".", "sheet": "s"}, {"name": "a_b (1)", "sheet": "s", "frame": 2}])json"));
  const json& upper = dump["clips"].back()["tracks"].at(1);
  CHECK(upper["target"] == "a_b (1)");
  CHECK(upper["rig"] == true);
  CHECK(upper["keys"][0]["v"] == 3);

  CHECK(imported(export_of(names, {{"long", 0, 2}})).codes() == Strings{"aseprite-tag"});
  CHECK(imported(export_of({names[0], names[1], names[3]}, {{"a", 0, 1}})).codes() == Strings{"aseprite-layers"});
}

TEST_CASE("brackets in the titles of merged sprites are no layers") {
  const Strings names = default_names({{"slime (red)", 2}, {"slime (blue)", 2}});
  CHECK(firsts(names, {{"a", 0, 0}, {"b", 1, 1}, {"c", 0, 1}}) == Numbers{0, 1, 2});
  const json listed = export_of(names, {{"a", 0, 1}, {"b", 0, 1}}, R"({"layers": [{"name": "Layer 1"}]})");
  CHECK(imported(listed).frames("s/b", 100) == Numbers{2, 3});
}

/// One field of each frame of the sheet, or `fallback` where the dump leaves it out.
json frame_fields(const json& sheet, const std::string& field, const json& fallback) {
  json values;
  const json dump = json::parse(imported(sheet).dump());
  for (const json& frame : dump["sheets"]["s"]["frames"]) values.push_back(frame.value(field, fallback));
  return values;
}

TEST_CASE("trimming gives margins, and inner padding is taken off") {
  json sheet = export_of(default_names({{"s", 3}}), {});
  const auto trim = [&](std::size_t frame, int x, int y, int w, int h) {
    sheet["frames"][frame]["spriteSourceSize"] = {{"x", x}, {"y", y}, {"w", w}, {"h", h}};
    sheet["frames"][frame]["sourceSize"] = {{"w", 20}, {"h", 10}};
  };
  trim(0, 3, 2, 8, 8);
  trim(1, 1, 2, 4, 4);
  trim(2, 16, -2, 8, 8);
  sheet["frames"][1]["frame"]["x"] = "8";
  CHECK(frame_fields(sheet, "rect", {}) == json::parse("[[0, 0, 8, 8], [10, 2, 4, 4], [16, 0, 8, 8]]"));
  CHECK(frame_fields(sheet, "margin", {}) == json::parse("[[3, 2, 9, 0], [1, 2, 15, 4], [16, 0, 0, 4]]"));
  CHECK(frame_fields(sheet, "pivot", {10, 5}) == json::parse("[[10, 5], [10, 5], [10, 7]]"));
}

TEST_CASE("a slice's keys give the pivots") {
  const std::string feet = R"({"name": "feet", "keys": [
      {"frame": 1, "bounds": {"x": 1, "y": 2, "w": 4, "h": 4}, "pivot": {"x": 2, "y": 5}},
      {"frame": 3, "bounds": {"x": 0, "y": 0, "w": 4, "h": 4}, "pivot": {"x": 1, "y": 1}},
      {"frame": 4, "bounds": {"x": 0, "y": 0, "w": 0, "h": 0}}]})";
  const auto with = [](const Strings& names, const std::string& slices) {
    return export_of(names, {}, R"({"slices": [{"name": "box", "keys": [{"frame": 0}]}, )" + slices + "]}");
  };
  CHECK(frame_fields(with(default_names({{"s", 5}}), feet), "pivot", {4, 4}) ==
        json::parse("[[3, 7], [3, 7], [3, 7], [1, 1], [4, 4]]"));

  const Strings merged = default_names({{"cat", 4}, {"owl", 2}});
  CHECK(frame_fields(with(merged, feet + "," + replaced(feet, R"("y": 5)", R"("y": 6)")), "pivot", {4, 4}) ==
        json::parse("[[3, 7], [3, 7], [3, 7], [1, 1], [3, 8], [3, 8]]"));
  CHECK(frame_fields(with(merged, feet), "pivot", {4, 4}) == json(std::vector(6, json{4, 4})));
}

TEST_CASE("the image lies beside the export, and what cannot be drawn is only a note") {
  json sheet = export_of({"s"}, {}, R"({"image": "C:\\art/out\\hero.png"})");
  const json dump = json::parse(imported(sheet).dump());
  CHECK(dump["sheets"]["s"]["image"] == "hero.png");
  CHECK(dump["rigs"]["s"]["parts"] == json::parse(R"([{"name": ".", "sheet": "s"}])"));

  const auto [where, value] = GENERATE(table<std::string, json>({{"/meta/image", nullptr},
                                                                 {"/meta/size/w", 0},
                                                                 {"/frames/0/rotated", true},
                                                                 {"/frames/0/frame/x", "left"},
                                                                 {"/frames/0/frame/w", -1},
                                                                 {"/frames/0/frame/h", 1e30}}));
  sheet[json::json_pointer(where)] = value;
  const Imported broken = imported(sheet);
  CHECK(broken.codes().empty());
  CHECK(broken.notes().size() == 1);
  CHECK_FALSE(json::parse(broken.dump()).contains("rigs"));
  CHECK(broken.frames("s", 100) == Numbers{0});
}

}  // namespace
}  // namespace import_test
