#include "script/script_player.hpp"

#include <fmt/format.h>

#include <cmath>
#include <map>
#include <nlohmann/json.hpp>

#include "anim/anim.hpp"
#include "script/calls.hpp"

namespace animc {
namespace {

using nlohmann::json;

constexpr std::uint32_t script_slots = 8;

struct ScriptNode : anim::Node {
  std::map<std::string, float> attributes;
  void set_attribute(anim::Name name, float number) { attributes[std::string(name.text())] = number; }
};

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

json event_json(const anim::Event& event) {
  json result{{"name", event.name.text()}, {"clip", event.clip.name().text()}, {"at", time_json(event.at)}};
  if (event.data) result["data"] = data_json(event.data);
  if (!event.hook.empty()) result["call"] = event.hook.text();
  return result;
}

json value_json(const anim::Value& value) {
  if (value.kind == anim::Value::Kind::label) return value.label;
  return value.kind == anim::Value::Kind::boolean ? json(value.number != 0) : number_json(value.number);
}

json node_json(const ScriptNode& node) {
  json attributes = json::object();
  for (const auto& [name, number] : node.attributes) attributes[name] = number_json(number);
  return {{"x", number_json(node.x)},
          {"y", number_json(node.y)},
          {"scale_x", number_json(node.scale_x)},
          {"scale_y", number_json(node.scale_y)},
          {"angle", number_json(node.angle)},
          {"alpha", number_json(node.alpha)},
          {"color", {node.color.r, node.color.g, node.color.b, node.color.a}},
          {"frame", node.frame},
          {"visible", node.visible},
          {"attrs", attributes}};
}

std::vector<Call> parse_calls(const json& steps, const std::string& where) {
  if (!steps.is_array()) throw ScriptError(fmt::format("{} must be an array of calls", where));
  std::vector<Call> calls;
  for (const json& step : steps) {
    try {
      calls.push_back(parse_call(step));
    } catch (const ScriptError& error) {
      throw ScriptError(fmt::format("{}[{}]: {}", where, calls.size(), error.what()));
    }
  }
  return calls;
}

struct Script {
  std::int32_t frames = 0;
  std::map<std::string, std::vector<Call>> handlers;
  std::vector<Call> steps;
};

Script parse_script(const json& root) {
  if (!root.is_object() || !root.contains("steps")) throw ScriptError("a script is an object with 'steps'");
  Script script;
  for (const auto& [key, value] : root.items()) {
    if (key == "steps") {
      script.steps = parse_calls(value, key);
    } else if (key == "frames") {
      if (!value.is_number_unsigned() || value > std::numeric_limits<std::int32_t>::max())
        throw ScriptError("'frames' must be a count");
      script.frames = value.get<std::int32_t>();
    } else if (key == "on") {
      if (!value.is_object()) throw ScriptError("'on' must map event names to arrays of calls");
      for (const auto& [event, calls] : value.items()) script.handlers[event] = parse_calls(calls, "on." + event);
    } else {
      throw ScriptError(fmt::format("unknown field '{}'; a script has 'frames', 'on' and 'steps'", key));
    }
  }
  return script;
}

/// A player with a node for every target of a blob, and a record of what it has told its listeners.
class Session {
 public:
  Session(anim::BankView bank, const Script& script, std::vector<std::byte> saved)
      : library_(bank), targets_(bank.target_count()) {
    target_.saved = std::move(saved);
    anim::Capacity capacity = bank.needs();
    capacity.slots = script_slots;
    capacity.callbacks = static_cast<std::uint32_t>(script.handlers.size() + 2);
    room_.resize(capacity.bytes());
    if (!player_.reserve(capacity, room_)) throw ScriptError("'on' has more handlers than a player can hold");
    node_.sheet.frames = script.frames;
    player_.target(node_);
    for (std::size_t index = 0; index < targets_.size(); ++index) {
      targets_[index].sheet.frames = script.frames;
      player_.bind(bank.target_at(index), targets_[index]);
    }
    player_.on(anim::any_event, [this](const anim::Event& event) { events_.push_back(event_json(event)); });
    player_.on_finished([this](const anim::Event& event) { finished_.push_back(event.clip.name().text()); });
    for (const auto& [event, calls] : script.handlers) {
      const auto handler = [this, list = &calls] {
        for (const Call& call : *list) perform(call);
      };
      target_.handlers[event] = event == "finished" ? player_.on_finished(handler) : player_.on(event, handler);
    }
  }

  std::string step(const Call& call) {
    events_ = finished_ = json::array();
    refusal_ = {};
    perform(call);
    json line{{"playing", player_.playing()},
              {"paused", player_.paused()},
              {"time", time_json(player_.time())},
              {"total", time_json(player_.total())},
              {"clips", json::array()},
              {"events", std::move(events_)},
              {"finished", std::move(finished_)},
              {"values", json::object()},
              {"node", node_json(node_)},
              {"targets", json::object()}};
    for (std::size_t slot = 0; slot < player_.slot_count(); ++slot)
      line["clips"].push_back(player_.clip_at(slot).name().text());
    player_.for_each_value([&](anim::Name name, const anim::Value& value) {
      line["values"][std::string(name.text())] = value_json(value);
    });
    for (std::size_t index = 0; index < targets_.size(); ++index) {
      line["targets"][std::string(library_.banks().front().target_at(index).text())] = node_json(targets_[index]);
    }
    if (!refusal_) line["refused"] = refusal_.message();
    return line.dump(-1, ' ', false, json::error_handler_t::replace);
  }

 private:
  void perform(const Call& call) {
    const anim::Status status = call(target_);
    if (refusal_) refusal_ = status;
  }

  anim::FixedLibrary<1, 0, 0> library_;
  std::vector<std::byte> room_;
  ScriptNode node_;
  std::vector<ScriptNode> targets_;
  anim::Player player_{library_};
  CallTarget target_{player_, {}};
  json events_, finished_;
  anim::Status refusal_;
};

}  // namespace

void run_script(anim::BankView bank, std::string_view script, const std::function<void(const std::string&)>& print,
                std::vector<std::byte> saved) {
  json root;
  try {
    root = json::parse(script, nullptr, true, true);
  } catch (const json::exception& error) {
    const std::string_view message = error.what();
    throw ScriptError(std::string(message.substr(message.find("] ") + 2)));
  }
  const Script parsed = parse_script(root);
  Session session(bank, parsed, std::move(saved));
  for (const Call& call : parsed.steps) print(session.step(call));
}

}  // namespace animc
