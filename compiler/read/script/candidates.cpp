#include "read/script/candidates.hpp"

#include <algorithm>

#include "read/collection_shapes.hpp"
#include "read/shapes.hpp"

namespace animc::script {
namespace {

using Kind = Expr::Kind;

/// `name` is left out, as nearly anything has one.
bool is_clip_field(std::string_view key) {
  constexpr std::string_view fields[] = {"duration", "tracks",  "events",  "loop",   "speed", "next", "windows",
                                         "markers",  "extends", "section", "points", "blend", "pick"};
  return std::find(std::begin(fields), std::end(fields), key) != std::end(fields);
}

}  // namespace

bool has_only_root_fields(const Node& root) {
  return std::ranges::all_of(root.members(), [](const Member& member) {
    const std::string_view key = member.key.text();
    return key == "clips" || is_collection_name(key) || is_ignored_field(key);
  });
}

Candidates::Candidates(const Script& script)
    : script_(script),
      names_tracks_(std::ranges::any_of(script.exprs, [](const Expr& expr) { return expr.text == "tracks"; })) {
  find_plain_calls();
  find_other_calls();
}

Aliases& Candidates::aliases() {
  if (!aliases_) aliases_ = std::make_unique<Aliases>(script_, calls_, 0);
  return *aliases_;
}

/// `anim.clip(...)`, and `.clip(...)` after such a call. A call comes after those that it is chained to.
void Candidates::find_plain_calls() {
  for (const ExprId call : script_.calls) {
    const Expr& method = script_[script_[call].a];
    if (method.kind != Kind::member || !script_.ends_with_word(script_[call].a, "clip")) continue;
    if (script_.ends_with_word(method.a, "anim") || std::binary_search(calls_.begin(), calls_.end(), method.a)) {
      calls_.push_back(call);
    }
  }
}

void Candidates::find_other_calls() {
  std::size_t mentions = 0;
  for (ExprId id = 1; id < script_.exprs.size(); ++id) {
    const Expr& expr = script_[id];
    if (expr.text == "clip" && expr.kind != Kind::property) ++mentions;
    if (expr.kind == Kind::property && expr.text == "clip" && script_[expr.a].is_declaration) ++mentions;
  }
  if (mentions <= calls_.size()) return;

  std::map<ExprId, bool> found = aliases().clip_calls();
  for (const ExprId call : script_.calls) {
    const Expr &callee = script_[script_[call].a], &name = script_[script_[call].b];
    if (!script_.ends_with_word(script_[call].a, "clip") || std::binary_search(calls_.begin(), calls_.end(), call))
      continue;
    const bool is_own_function =
        callee.kind == Kind::name && script_[script_.bindings[script_.resolve(callee)].value].kind == Kind::function;
    if (!is_own_function && name.next != 0 && has_clip_field(name.next)) found.try_emplace(call, true);
  }
  for (const auto& [call, is_as_written] : found) {
    if (!is_as_written) {
      indirect_calls_.push_back(call);
    } else if (script_[call].b != 0) {
      calls_.push_back(call);
    }
  }
  std::sort(calls_.begin(), calls_.end());
}

bool Candidates::has_clip_field(ExprId spec) {
  std::vector<Aliases::Source> sources = aliases().sources(aliases().place_of(spec));
  sources.push_back({spec});
  return std::any_of(sources.begin(), sources.end(), [&](const Aliases::Source& source) {
    const auto members = outline(source.literal, 1).members();
    return std::any_of(members.begin(), members.end(), [](const Member& m) { return is_clip_field(m.key.text()); }) ||
           std::any_of(source.changes.begin(), source.changes.end(),
                       [](const Change& change) { return is_clip_field(change.key.value_or("")); });
  });
}

/// The top levels of what is written, in which whatever needs working out is a `handled` node.
Node Candidates::outline(ExprId id, int levels) {
  const Expr& expr = script_[id];
  if (expr.kind == Kind::string) return Node::string_view(expr.text, 0);
  if (expr.kind == Kind::number) return Node::number(expr.number, 0);
  if (expr.kind == Kind::function) return Node::function("", 0);
  if (expr.kind != Kind::array && expr.kind != Kind::object) return Node::handled(0);
  std::vector<Node> items;
  std::vector<Member> members;
  for (ExprId part = levels > 0 ? expr.a : 0; part != 0; part = script_[part].next) {
    if (expr.kind == Kind::array) {
      items.push_back(outline(part, levels - 1));
    } else if (script_[part].kind == Kind::property) {
      members.push_back(field(script_[part].text, outline(script_[part].a, levels - 1)));
    }
  }
  return expr.kind == Kind::array ? tree_.array(items, 0) : tree_.object(members, 0);
}

// Much that is no clip has a `duration`, so an object that cannot be read counts only if it has no foreign field.
bool Candidates::looks_like_clip(const Aliases::Source& source) {
  const Node whole = outline(source);
  return is_clip(whole) && std::all_of(whole.members().begin(), whole.members().end(), [](const Member& member) {
           const std::string_view key = member.key.text();
           return is_clip_field(key) || key == "name" || is_ignored_field(key);
         });
}

/// Whether an object can be an entry of `masks`, `sheets` or `rigs`, once its parts that need working out are right.
bool Candidates::looks_like_entry(const Aliases::Source& source, std::string_view collection) {
  const Node whole = outline(source);
  std::vector<Member> members(whole.members().begin(), whole.members().end());
  for (auto& [key, value] : members) {
    if (!value.is(Node::Kind::handled)) continue;
    value = collection == "masks"   ? Node::number(0, 0)
            : key.text() == "image" ? Node::string_view("", 0)
                                    : tree_.array({}, 0);
  }
  const bool is_list = script_[source.literal].kind == Kind::array;
  if (!is_list && members.empty()) return false;
  const Node entry = is_list ? tree_.array({}, 0) : tree_.object(members, 0);
  return holds_collection(tree_.object({field(collection, tree_.object({field("", entry)}, 0))}, 0));
}

/// An object with the fields that are written in it, and those that the script adds. It lasts until the next call.
Node Candidates::outline(const Aliases::Source& source) {
  tree_.rewind({});
  const auto written = outline(source.literal, 2).members();
  std::vector<Member> members(written.begin(), written.end());
  for (const Change& change : source.changes) {
    if (change.key) members.push_back(field(*change.key, Node::handled(0)));
  }
  return tree_.object(members, 0);
}

/// Whether following the exports can find anything at all.
bool Candidates::has_clip_like_part() {
  if (has_clip_like_part_) return *has_clip_like_part_;
  for (ExprId id = 1; id < script_.exprs.size(); ++id) {
    const Expr& expr = script_[id];
    if ((expr.kind == Kind::object && !expr.is_declaration && looks_like_clip({id})) || is_collection_name(expr.text) ||
        (expr.kind == Kind::assignment && script_.ends_with_word(expr.a, "duration"))) {
      return *(has_clip_like_part_ = true);
    }
  }
  return *(has_clip_like_part_ = false);
}

ExprId Candidates::clip_within(PlaceId root) {
  Aliases& flow = aliases();
  // A library in a game's folder often sets some `duration`, and is far too tangled to be followed to its end.
  constexpr std::int64_t steps_without_tracks = 1'000'000;
  if (!names_tracks_) flow.allow_at_most(steps_without_tracks);
  const auto place_of = [](const Aliases::Source& source) {
    return source.literal != 0 ? source.literal : source.changes[0].by;
  };
  for (const PlaceId place : {root, flow.fields(root, {}), flow.fields(flow.fields(root, "clips"), {})}) {
    for (const Aliases::Source& source : flow.sources(place)) {
      if (looks_like_clip(source)) return place_of(source);
    }
  }
  // Any list looks like a mask, so the object that holds `masks` must have no foreign field.
  const std::vector<Aliases::Source> roots = flow.sources(root);
  const bool may_hold_masks = std::all_of(roots.begin(), roots.end(),
                                          [&](const auto& source) { return has_only_root_fields(outline(source)); });
  for (const std::string_view collection : {"sheets", "rigs", "masks"}) {
    if (collection == "masks" && !may_hold_masks) continue;
    for (const Aliases::Source& source : flow.sources(flow.fields(flow.fields(root, collection), {}))) {
      if (looks_like_entry(source, collection)) return place_of(source);
    }
  }
  return flow.is_exhausted() ? surest_clip() : 0;
}

/// For a script that is too tangled to follow: the first object that can hardly be anything but a clip, or 0.
ExprId Candidates::surest_clip() {
  for (ExprId id = 1; !surest_clip_ && id < script_.exprs.size(); ++id) {
    if (looks_like_clip({id}) && outline(id, 1).find("tracks") != nullptr) surest_clip_ = id;
  }
  return *(surest_clip_ = surest_clip_.value_or(0));
}

ExprId Candidates::clip_in_export(ExprId exported) {
  return has_clip_like_part() ? clip_within(aliases().place_of(exported)) : 0;
}

ExprId Candidates::clip_added_to_exports() {
  const bool mentions_exports = script_.source.find("exports") != std::string_view::npos;
  if (!mentions_exports || !has_clip_like_part()) return 0;
  const PlaceId exports = aliases().module_exports();
  const ExprId clip = clip_within(exports);
  // Transpilers turn `export default` into `exports.default =`.
  return clip != 0 ? clip : clip_within(aliases().fields(exports, "default"));
}

}  // namespace animc::script
