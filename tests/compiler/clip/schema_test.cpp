// Holds schema/clip.schema.json to the compiler's own tables.
#include <fstream>
#include <nlohmann/json.hpp>
#include <regex>
#include <set>

#include "clip/blend.hpp"
#include "clip/builder.hpp"
#include "clip/color.hpp"
#include "clip/curves.hpp"
#include "clip/rig.hpp"
#include "read/shapes.hpp"
#include "support/sources.hpp"

using namespace animc;
using nlohmann::json;

namespace {

using Names = std::set<std::string>;

json definition(const std::string& name) {
  return json::parse(std::ifstream(ANIMC_SOURCE_DIR "/schema/clip.schema.json")).at("definitions").at(name);
}

template <class Table>
void check_names(const std::string& name, const Table& table) {
  INFO(name);
  Names known;
  for (const auto& entry : table) known.emplace(entry.name);
  const json forms = definition(name).at("anyOf");
  CHECK(forms.at(0).at("enum").get<Names>() == known);
  if (name == "color") return;
  const std::regex any_case(forms.at(1).at("pattern").get<std::string>());
  for (const std::string& word : known) {
    CHECK(std::regex_search(ascii::lower(word), any_case));
    CHECK_FALSE(std::regex_search(word + "q", any_case));
  }
}

}  // namespace

TEST_CASE("the schema has the compiler's fields") {
  const auto [name, fields] = GENERATE(table<std::string, FieldSet>({{"clip", clip_fields},
                                                                     {"track", track_fields},
                                                                     {"key", key_fields},
                                                                     {"event", event_fields},
                                                                     {"handle", handle_fields},
                                                                     {"window", window_fields},
                                                                     {"point", point_fields},
                                                                     {"sheet", sheet_fields},
                                                                     {"frame", frame_fields},
                                                                     {"part", part_fields}}));
  Names known, listed;
  for (const auto& [spelling, field] : field_names) {
    if (fields.has(field)) known.emplace(spelling);
  }
  const json object = definition(name);
  for (const auto& property : object.at("properties").items()) listed.insert(property.key());
  CHECK(listed == known);
  CHECK(object.at("additionalProperties") == false);

  const std::regex ignored(object.at("patternProperties").begin().key());
  for (const char* word : {"_", "_note", "$schema", "comment", "meta", "metadata", "a_"}) {
    CHECK(std::regex_search(word, ignored) == is_ignored_field(word));
  }
}

TEST_CASE("the schema has the compiler's names and limits") {
  check_names("type", type_names);
  check_names("loop", loop_names);
  check_names("color", color_names);
  check_names("ease", named_curves());
  CHECK(definition("clip").at("/properties/duration/anyOf/0/maximum"_json_pointer) == max_duration_ms);
  CHECK(definition("clip").at("/properties/points/maxItems"_json_pointer) == max_blend_points);
  CHECK(definition("sheet").at("/properties/frames/maxItems"_json_pointer) == max_sheet_frames);
  CHECK(definition("rig").at("/properties/parts/maxItems"_json_pointer) == max_parts);
}
