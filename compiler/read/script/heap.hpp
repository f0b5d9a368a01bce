// The objects of a running script, and what reading, writing and calling do with them. One object here stands for all
// that one piece of source ever makes. The order of things is ignored, so whatever can happen is taken to happen.
#pragma once

#include <map>
#include <optional>
#include <set>
#include <string_view>
#include <unordered_map>

#include "read/script/flow_graph.hpp"
#include "read/script/syntax.hpp"

namespace animc::script {

/// A field's name, or nothing if only the running script knows it.
using Key = std::optional<std::string_view>;

/// A write to an object.
struct Change {
  Key key;
  ExprId by = 0;
};

/// The places of a call, or those of the function that it goes to.
struct Ports {
  PlaceId self = 0;  ///< `this`
  std::vector<PlaceId> arguments;
  PlaceId rest = 0;  ///< All arguments after those.
  PlaceId result = 0;
  PlaceId every = 0;  ///< Of a function: all its arguments together.
};

struct Call {
  ExprId site = 0;
  Ports ports;
  bool is_as_written = false;  ///< Its arguments are those of `site`.
};

/// What one of JavaScript's own functions does with the objects that it is given. See builtins.cpp.
enum class Effect : std::uint8_t;

class Heap {
 public:
  enum class Kind : std::uint8_t {
    plain,
    array,
    function,    ///< It stands for its prototype and its instances too.
    type,        ///< A class. The same holds.
    outside,     ///< Whatever comes from outside the script. Its fields are told apart by their names alone.
    answer,      ///< Marks what an outside function made of `contents`. It has no fields.
    collection,  ///< A Map, a promise, an iterator or the like.
    builtin,
    bound,  ///< What `bind` made of the functions in `contents`.
  };

  struct Object {
    Kind kind = Kind::plain;
    Effect effect{};  ///< Of a builtin.
    ExprId literal = 0;
    PlaceId origin = 0;
    PlaceId contents = 0;
    PlaceId unnamed = 0;     ///< What is stored under keys that are not known.
    PlaceId all = 0;         ///< What is stored under any key.
    PlaceId parents = 0;     ///< The objects whose fields it inherits or has copied.
    ObjectId fresh = 0;      ///< Of a function that only returns a literal: that literal's object.
    Ports* ports = nullptr;  ///< Of a function; or, of a bound one, what it was bound to.
    std::string_view name;   ///< Of a builtin.
    std::vector<Change> changes;
  };

  /// `fill` stores a literal's parts in its object. It is called when the object's fields are first needed.
  explicit Heap(std::function<void(ObjectId)> fill);
  Heap(const Heap&) = delete;
  Heap& operator=(const Heap&) = delete;

  FlowGraph graph;

  // heap.cpp
  Object& operator[](ObjectId id) { return objects_[id]; }
  ObjectId make(Kind kind, ExprId literal = 0);
  ObjectId make_function(Kind kind);
  PlaceId outside() { return objects_[outside_].origin; }
  /// A new place, whose flows matter only along with the object.
  PlaceId part_of(ObjectId id);
  /// The object, with `unnamed`, `all` and `parents` in place.
  Object& open(ObjectId id);
  /// Where a value that is stored under `key` goes. A field that is first asked for as `own` hides inherited ones.
  PlaceId field(ObjectId id, Key key, bool own = false);
  PlaceId load(PlaceId owner, Key key);
  void load_into(PlaceId owner, Key key, PlaceId result);
  void store(PlaceId owner, Key key, PlaceId value, ExprId by);
  /// The objects of a place, their fields, the fields of those, and so on.
  PlaceId reach(PlaceId start);
  PlaceId new_array(std::initializer_list<PlaceId> items);
  /// A new object with the fields of those in `source`.
  PlaceId copy_of(PlaceId source);
  /// A collection that holds all within reach of `contents`.
  PlaceId collection(PlaceId contents);
  void change(ObjectId id, const Change& change);

  // heap_calls.cpp
  void call(PlaceId callee, Call call);
  /// Each call of a function that only returns a literal has an object of its own.
  ObjectId made_by(ExprId site, ObjectId literal);

  // builtins.cpp
  /// A standard global such as `Object`, or 0.
  PlaceId standard_global(std::string_view name);
  /// `anim`, and each of its methods but `clip`, as they give `anim` back.
  PlaceId facade();
  /// 0 if there is none of that name.
  PlaceId array_method(std::string_view name);
  /// The standard methods that `owner[key](...)` may call.
  PlaceId unnamed_method(PlaceId owner);
  /// The calls that may reach `anim.clip`, each with whether it passes on its arguments as they are written.
  const std::map<ExprId, bool>& clip_calls();

 private:
  // heap.cpp
  void read(ObjectId id, Key key, PlaceId result);

  // heap_calls.cpp
  void dispatch(PlaceId callee, const Call& call);
  void invoke(ObjectId callee, const Call& call);
  void connect(const Ports& call, const Ports& function);
  const Ports& instance(ObjectId callee, const Call& call);

  // builtins.cpp
  PlaceId builtin(std::string_view owner, std::string_view name);
  PlaceId builtin_member(const Object& owner, std::string_view key);
  void apply(Effect effect, const Call& call, const Ports& ports);
  void apply_outside(ExprId site, const Ports& ports);
  void apply_unlisted(ExprId site, const Ports& ports);
  void apply_to_array(Effect effect, const Call& call, const Ports& ports);
  void apply_to_function(Effect effect, const Call& call, const Ports& ports);
  PlaceId call_back(ExprId site, PlaceId callbacks, Ports ports);
  void show_to_callbacks(ExprId site, PlaceId arguments, PlaceId seen);

  using Field = std::pair<ObjectId, std::string_view>;
  struct FieldHash {
    std::size_t operator()(const Field& field) const {
      return std::hash<std::string_view>()(field.second) + field.first;
    }
  };

  std::function<void(ObjectId)> fill_;
  std::deque<Object> objects_{1};
  std::deque<Ports> ports_;
  std::deque<Call> calls_;
  std::unordered_map<Field, PlaceId, FieldHash> fields_;
  std::map<std::pair<ExprId, ObjectId>, Ports> instances_;  // By site and callee.
  std::map<std::pair<ExprId, ObjectId>, ObjectId> made_;    // By site and literal.
  std::set<std::pair<const Call*, ObjectId>> constructed_;
  std::map<std::size_t, PlaceId> builtins_;  // By row.
  std::map<ExprId, bool> clip_calls_;
  ObjectId outside_ = 0, array_prototype_ = 0;
};

}  // namespace animc::script
