#include "run/script_player.hpp"

#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "run/calls.hpp"
#include "run/line.hpp"

namespace animc {
namespace {

using nlohmann::json;

struct Script {
  Game::Setup setup;
  std::set<std::string_view> layers;
  std::map<std::string, std::vector<Call>> handlers;
  std::vector<Call> steps;
};

std::vector<Call> parse_calls(const json& steps, const std::string& where, Script& script) {
  if (!steps.is_array()) throw ScriptError(fmt::format("{} must be an array of calls", where));
  std::vector<Call> calls;
  for (const json& step : steps) {
    try {
      calls.push_back(parse_call(step, script.layers));
    } catch (const ScriptError& error) {
      throw ScriptError(fmt::format("{}[{}]: {}", where, calls.size(), error.what()));
    }
  }
  return calls;
}

Script parse_script(const json& root) {
  if (!root.is_object() || !root.contains("steps")) throw ScriptError("a script is an object with 'steps'");
  Script script;
  for (const auto& [key, value] : root.items()) {
    if (key == "steps") {
      script.steps = parse_calls(value, key, script);
    } else if (key == "frames") {
      if (!value.is_number_unsigned() || value > std::numeric_limits<std::int32_t>::max())
        throw ScriptError("'frames' must be a count");
      script.setup.frames = value.get<std::int32_t>();
    } else if (key == "rig") {
      if (!value.is_string()) throw ScriptError("'rig' must be a name");
      script.setup.rig = value.get<std::string>();
    } else if (key == "on") {
      if (!value.is_object()) throw ScriptError("'on' must map event names to arrays of calls");
      for (const auto& [event, calls] : value.items())
        script.handlers[event] = parse_calls(calls, "on." + event, script);
    } else {
      throw ScriptError(fmt::format("unknown field '{}'; a script has 'frames', 'rig', 'on' and 'steps'", key));
    }
  }
  script.setup.layers = script.layers.size();
  script.setup.callbacks = script.handlers.size() + 3;  // Events, finishes and windows each have a listener.
  return script;
}

/// Plays a script's steps, and keeps a record of what the player has told its listeners.
class Session {
 public:
  Session(anim::BankView bank, const Script& script, std::vector<std::byte> saved) : game_(bank, script.setup) {
    game_.saved = std::move(saved);
    anim::Player& player = game_.player();
    note(player.on(anim::any_event, [this](const anim::Event& event) { events_.push_back(report_json(event)); }));
    note(player.on_finished([this](const anim::Event& event) { finished_.push_back(event.clip.name().text()); }));
    note(player.on_window([this](const anim::Event& event) {
      if (!game_.is_restoring()) windows_.push_back(report_json(event));
    }));
    for (const auto& [event, calls] : script.handlers) {
      const auto handler = [this, list = &calls] {
        for (const Call& call : *list) note(call(game_));
      };
      game_.handlers[event] = event == "finished" ? player.on_finished(handler) : player.on(event, handler);
    }
  }

  std::string step(const Call& call) {
    events_ = finished_ = windows_ = json::array();
    game_.motion_x = game_.motion_y = 0;
    note(call(game_));
    json line = state_json(game_);
    line["events"] = std::move(events_);
    line["finished"] = std::move(finished_);
    line["windows"] = std::move(windows_);
    if (const anim::Status refusal = std::exchange(refusal_, {}); !refusal) line["refused"] = refusal.message();
    return line.dump(-1, ' ', false, json::error_handler_t::replace);
  }

 private:
  void note(anim::Status status) {
    if (refusal_) refusal_ = status;
  }

  Game game_;
  json events_, finished_, windows_;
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
