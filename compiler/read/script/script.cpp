#include "read/script/script.hpp"

#include <algorithm>

#include "read/script/lowering.hpp"
#include "read/script/parser.hpp"
#include "read/shapes.hpp"

namespace animc {
namespace script {
namespace {

using Kind = Expr::Kind;

/// Looks through a few names that stand for other expressions, as after `const { clip } = $.anim`.
bool stands_for(const Script& script, ExprId& id, std::string_view word) {
  for (int aliases = 0; aliases < 8 && id != 0; ++aliases) {
    const Expr& expr = script[id];
    const bool is_bare_name = expr.kind == Kind::name;
    if (script.ends_with_word(id, word) && !(is_bare_name && word == "clip")) return true;
    if (!is_bare_name && expr.kind != Kind::bound) return false;
    id = script.bindings[is_bare_name ? script.resolve(expr) : expr.a].value;
  }
  return false;
}

/// In the order written.
std::vector<ExprId> find_clip_calls(const Script& script) {
  std::vector<ExprId> found;  // Sorted, as a call comes after the calls that it is chained to.
  for (const ExprId call : script.calls) {
    ExprId method = script[call].a;
    if (!stands_for(script, method, "clip")) continue;
    ExprId owner = script[method].a;
    if (std::binary_search(found.begin(), found.end(), owner) || stands_for(script, owner, "anim"))
      found.push_back(call);
  }
  return found;
}

class ClipFinder {
 public:
  ClipFinder(const Reading& reading, const Script& script)
      : reading_(reading), script_(script), evaluator_(script), lowering_(reading, evaluator_) {}

  void add_call(const Expr& call) {
    const Container list = evaluator_.arguments_of(call);
    if (list.flaw != nullptr) {
      lowering_.lower({list.flaw});
    } else if (list.entries.size() != 2) {
      reading_.report("missing-field", script_[call.b].offset, "'anim.clip' takes two arguments: a name and a spec");
    } else {
      const Node name = lowering_.lower(list.entries[0].value);
      add_named(name, lowering_.lower(list.entries[1].value));
    }
    forget();
  }

  void add_export(ExprId exported) {
    const Value value = evaluator_.evaluate(exported);
    if (lowering_.holds_clip(value)) add_clips(reading_, lowering_.lower(value));
    forget();
  }

 private:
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
  Evaluator evaluator_;
  Lowering lowering_;
};

/// A cheap test that no script with a clip fails.
bool seems_to_hold_clip(std::string_view text) {
  const auto holds = [text](std::string_view word) { return text.find(word) != std::string_view::npos; };
  return (holds("anim") && holds("clip")) || (holds("export") && holds("duration"));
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

  const std::vector<script::ExprId> calls = script::find_clip_calls(parsed);
  if (calls.empty() && parsed.exports.empty()) return;
  script::ClipFinder finder(reading, parsed);
  for (const script::ExprId call : calls) finder.add_call(parsed[call]);
  for (const script::ExprId exported : parsed.exports) finder.add_export(exported);
}

}  // namespace animc
