#include "run/line.hpp"

#include <cmath>
#include <nlohmann/json.hpp>
#include <set>

namespace animc {
namespace {

using nlohmann::json;

/// Whole numbers print without a fraction, as JavaScript prints them.
json number_json(double number) {
  return number == std::trunc(number) && std::abs(number) < 0x1p53 ? json(static_cast<std::int64_t>(number))
                                                                   : json(number);
}

json time_json(anim::Ticks time) { return number_json(anim::Milliseconds(time).count()); }

json data_json(anim::Data data) {
  using Kind = anim::Data::Kind;
  if (data.kind() == Kind::boolean) return data.boolean();
  if (data.kind() == Kind::number) return number_json(data.number());
  if (data.kind() == Kind::string) return data.text();
  json result = data.kind() == Kind::array ? json::array() : (data.kind() == Kind::object ? json::object() : json());
  for (std::size_t index = 0; index < data.size(); ++index) {
    (result.is_array() ? result[index] : result[std::string(data[index].key())]) = data_json(data[index]);
  }
  return result;
}

json value_json(const anim::Value& value) {
  if (value.kind == anim::Value::Kind::label) return value.label;
  return value.kind == anim::Value::Kind::boolean ? json(value.number != 0) : number_json(value.number);
}

json numbers_json(std::initializer_list<double> numbers) {
  json result = json::array();
  for (const double number : numbers) result.push_back(number_json(number));
  return result;
}

json color_json(anim::Color color) { return {color.r, color.g, color.b, color.a}; }

json node_json(const anim::Node& node, const std::map<std::string, float>& attributes = {}) {
  json result{{"x", number_json(node.x)},
              {"y", number_json(node.y)},
              {"scale_x", number_json(node.scale_x)},
              {"scale_y", number_json(node.scale_y)},
              {"angle", number_json(node.angle)},
              {"alpha", number_json(node.alpha)},
              {"color", color_json(node.color)},
              {"frame", node.frame},
              {"visible", node.visible},
              {"attrs", json::object()}};
  for (const auto& [name, number] : attributes) result["attrs"][name] = number_json(number);
  return result;
}

json controls_json(const anim::Controls& controls) {
  json result{{"playing", controls.playing()}, {"time", time_json(controls.time())}, {"clips", json::array()}};
  for (std::size_t slot = 0; slot < controls.slot_count(); ++slot)
    result["clips"].push_back(controls.clip_at(slot).name().text());
  return result;
}

json quad_json(anim::Rig rig, const anim::Quad& quad) {
  const auto [a, b, c, d] = quad.corners;
  return {{"part", rig.part_at(quad.part).text()},
          {"image", quad.image.name().text()},
          {"rect", numbers_json({quad.rect.x, quad.rect.y, quad.rect.width, quad.rect.height})},
          {"corners", numbers_json({a.x, a.y, b.x, b.y, c.x, c.y, d.x, d.y})},
          {"color", color_json(quad.color)}};
}

void add_rig(anim::Character& character, json& line) {
  const anim::Rig rig = character.rig();
  const std::span<const anim::Transform> world = character.world();
  line["node"] = node_json(character.target().read());
  for (std::size_t index = 0; index < world.size(); ++index) {
    const std::string name(rig.part_at(index).text());
    const auto [xx, xy, yx, yy, x, y] = world[index];
    line["targets"][name] = node_json(character.parts()[index]);
    line["world"][name] = numbers_json({xx, xy, yx, yy, x, y});
  }
  std::vector<anim::Quad> quads(rig.part_count());
  line["quads"] = json::array();
  for (const anim::Quad& quad : character.draw(quads)) line["quads"].push_back(quad_json(rig, quad));
}

}  // namespace

json report_json(const anim::Report& report) {
  json result{{"name", report.name.text()}, {"clip", report.clip.name().text()}};
  if (report.kind == anim::Report::Kind::event) {
    result["at"] = time_json(report.at);
  } else {
    result["edge"] = report.kind == anim::Report::Kind::enter ? "enter" : "exit";
  }
  if (report.data) result["data"] = data_json(report.data);
  if (!report.hook.empty()) result["call"] = report.hook.text();
  if (!report.layer.empty()) result["layer"] = report.layer.text();
  return result;
}

json state_json(Game& game) {
  anim::Player& player = game.player();
  json line = controls_json(player);
  line["paused"] = player.paused();
  line["total"] = time_json(player.total());
  line["motion"] = numbers_json({game.motion_x, game.motion_y});
  line["values"] = line["targets"] = line["layers"] = json::object();
  player.for_each_value([&line](anim::Name name, const anim::Value& value) {
    line["values"][std::string(name.text())] = value_json(value);
  });
  for (std::size_t index = 0; index < player.layer_count(); ++index) {
    const anim::Layer layer = player.layer_at(index);
    line["layers"][std::string(layer.name().text())] = controls_json(layer);
  }
  std::set<std::string_view> inside;
  player.for_each_inside([&inside](anim::Name name) { inside.insert(name.text()); });
  line["inside"] = inside;

  line["node"] = node_json(game.own_node(), game.own_node().attributes);
  for (std::size_t index = 0; index < game.targets().size(); ++index) {
    const ScriptNode& target = game.targets()[index];
    line["targets"][std::string(game.bank().target_at(index).text())] = node_json(target, target.attributes);
  }
  if (game.character() != nullptr) add_rig(*game.character(), line);
  return line;
}

}  // namespace animc
