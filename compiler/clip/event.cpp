#include "clip/event.hpp"

#include <fmt/format.h>

#include "clip/json.hpp"

namespace animc {

void read_event(const Checker& check, const Fields& fields, const Timeline& timeline, std::vector<Event>& events) {
  Event& event = events.emplace_back();
  const double at = timeline.read_moment(check, fields.require(Field::time, "an event"), "an event");
  event.at = std::isnan(at) ? 0 : at;
  if (const Node* name = fields[Field::name]) event.name = check.name(*name, "an event's 'name'").value_or("event");
  if (const Node* data = fields[Field::data]) event.data = read_event_data(check, *data);

  const Node* call = fields.unless_null(Field::call);
  if (call != nullptr && call->is(Node::Kind::function)) {
    event.hook = event.name.empty() ? "call" : event.name;
    check.report("function-call", *call,
                 fmt::format("a function cannot be baked; this event calls the hook {}, which the game must register",
                             quote(event.hook)));
  } else if (call != nullptr) {
    event.hook = check.name(*call, "a hook's name").value_or("");
  }
  if (event.name.empty()) event.name = event.hook.empty() ? "event" : event.hook;
}

}  // namespace animc
