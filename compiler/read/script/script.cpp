#include "read/script/script.hpp"

#include <algorithm>
#include <set>

#include "read/script/candidates.hpp"
#include "read/script/lowering.hpp"
#include "read/script/parser.hpp"
#include "read/shapes.hpp"

namespace animc {
namespace script {
namespace {

/// Whether an export is `{clips: x}`, with no foreign field, and x is not known.
bool has_unknown_clips(const Node& root) {
  const Node* clips = root.find("clips");
  return clips != nullptr && clips->is(Node::Kind::handled) && has_only_root_fields(root);
}

class ClipFinder {
 public:
  ClipFinder(const Reading& reading, const Script& script, Candidates& candidates)
      : reading_(reading),
        script_(script),
        candidates_(candidates),
        aliases_(script, candidates.calls(), script.default_export),
        evaluator_(script, &aliases_),
        lowering_(reading, evaluator_) {}

  void add_call(const Expr& call) {
    const Container list = evaluator_.arguments_of(call);
    if (list.flaw != nullptr) {
      lowering_.lower({list.flaw});
    } else if (list.entries.size() != 2) {
      reading_.report("missing-field", script_[call.b].offset, "'anim.clip' takes two arguments: a name and a spec");
    } else {
      const Node name = lowering_.lower(evaluator_.value_of(list.entries[0]));
      add_named(name, lowering_.lower(evaluator_.value_of(list.entries[1])));
    }
    forget();
  }

  void add_exports() {
    std::vector<Value> values;
    for (const ExprId exported : script_.exports) values.push_back(evaluator_.evaluate(exported));
    const std::size_t errors = reading_.diagnostics.count(Severity::error);
    std::set<ExprId> false_alarms;
    for (std::size_t i = 0; i < values.size(); ++i) {
      const Node outline = lowering_.outline(values[i]);
      if (holds_clip(outline) || has_unknown_clips(outline)) return add_export(values, i);
      if (const ExprId candidate = candidates_.clip_in_export(script_.exports[i])) {
        lowering_.lower(values[i]);  // This says why the value cannot be read, if it cannot.
        if (reading_.diagnostics.count(Severity::error) > errors) return;
        false_alarms.insert(candidate);
      }
      if (!extended_names(outline).empty()) add_clips_if_any(reading_, lowering_.lower_tentatively(values[i]));
    }
    if (const ExprId clip = candidates_.clip_added_to_exports(); clip != 0 && !false_alarms.contains(clip)) {
      reading_.report("not-constant", script_[clip].offset,
                      "this may be a clip, mask, sheet or rig, but the script adds it to its exports as it runs; give "
                      "'module.exports =' one object that holds all");
    }
  }

 private:
  /// Only one value can be the export, so any others must be the same one.
  void add_export(std::span<const Value> values, std::size_t chosen) {
    for (std::size_t i = 0; i < values.size(); ++i) {
      if (values[i].container() == values[chosen].container()) continue;
      return reading_.diagnostics.report(
          "not-constant", reading_.place(script_[script_.exports[std::max(i, chosen)]].offset),
          "the script has two exports, and only running it tells which one counts; the first is at",
          reading_.place(script_[script_.exports[std::min(i, chosen)]].offset));
    }
    add_clips(reading_, lowering_.lower(values[chosen]));
  }

  void add_named(const Node& name, const Node& spec) {
    if (name.is(Node::Kind::string)) return reading_.add_clip(name.text(), name.offset(), spec);
    if (!name.is(Node::Kind::handled)) {
      reading_.report("wrong-type", name.offset(),
                      "a clip's name must be a string, not " + std::string(describe(name.kind())));
    }
    reading_.clips.check_unnamed_clip(reading_.file, spec);
  }

  void forget() {
    lowering_.forget_trees();
    evaluator_.forget_results();
  }

  const Reading& reading_;
  const Script& script_;
  Candidates& candidates_;
  Aliases aliases_;
  Evaluator evaluator_;
  Lowering lowering_;
};

/// A cheap test, for a script that cannot be parsed.
bool seems_to_hold_clip(std::string_view text) {
  const auto holds = [text](std::string_view word) { return text.find(word) != std::string_view::npos; };
  const bool has_fields = holds("duration") || (holds("points") && holds("clip")) ||
                          (holds("sheets") && holds("image")) || (holds("rigs") && holds("parts"));
  return (holds("anim") && holds("clip")) || (holds("export") && has_fields);
}

}  // namespace
}  // namespace script

void read_script(const Reading& reading, bool may_be_unrelated) {
  // These are well-formed template strings, which would hide the clips between them.
  if (ascii::trim(reading.text).starts_with("```")) {
    return reading.report("syntax", 0, "the file starts with a Markdown code fence; remove the ``` lines");
  }
  script::Script parsed;
  parsed.source = reading.text;
  try {
    script::Parser(parsed).parse_program();
  } catch (const ReadFault& fault) {
    if (!may_be_unrelated || script::seems_to_hold_clip(reading.text))
      reading.report(fault.code, fault.offset, fault.message);
    return;
  }

  script::Candidates candidates(parsed);
  for (const script::ExprId call : candidates.indirect_calls()) {
    reading.report("not-constant", parsed[call].offset,
                   "this may call 'anim.clip' with arguments that only running the script tells; call "
                   "'anim.clip(name, spec)' itself");
  }
  if (candidates.calls().empty() && parsed.exports.empty() && candidates.clip_added_to_exports() == 0) return;
  script::ClipFinder finder(reading, parsed, candidates);
  for (const script::ExprId call : candidates.calls()) finder.add_call(parsed[call]);
  finder.add_exports();
}

}  // namespace animc
