// What is kept of a parsed script: its expressions, scopes and functions. Nothing says what runs when.
#pragma once

#include <cstdint>
#include <deque>
#include <string>
#include <string_view>
#include <unordered_map>
#include <unordered_set>
#include <vector>

namespace animc::script {

// Indices into a Script. 0 is none. A part of an expression has a lower index than the whole.
using ExprId = std::uint32_t;
using BindingId = std::uint32_t;
using ScopeId = std::uint32_t;
using FunctionId = std::uint32_t;

struct Expr {
  enum class Kind : std::uint8_t {
    other,        ///< Nothing constant. `text` says what it is, such as "a BigInt". Its value may be that of `a`.
    number,       ///< `number`
    string,       ///< `text`
    name,         ///< `text`, used in scope `a`. `true`, `null` and their like are names too.
    bound,        ///< The value of the binding `a`.
    interpolate,  ///< A template string of the list `a`.
    array,        ///< Of the list `a`.
    object,       ///< Of the list `a`: properties and spreads.
    property,     ///< Its key is `b` if computed, else `text`. Its value is `a`.
    spread,       ///< `...a`
    hole,         ///< As in `[1, , 2]`.
    member,       ///< `a[b]`, or else `a.text`
    call,         ///< `a(b...)`
    unary,        ///< `text a`
    binary,       ///< `a text b`
    conditional,  ///< `a ? b : b.next`
    assignment,   ///< `a text b`, where `text` may also be `++` or `delete`. In a pattern it gives a default.
    fallback,     ///< `a`, unless it is undefined: then `b`.
    function,     ///< The function `a`.
    accessor,     ///< A getter or a setter, whose function is the expression `a`.
    type,         ///< A class: the function `a`, with the list `b` of properties.
    construct,    ///< `new a(b...)`
    tagged,       ///< The template of the list `b`, with the tag `a`.
    argument,     ///< What a function is given at position `a`. For the rest parameter `b`, all from there on.
    item,         ///< Any item of `a`, as `for (... of a)` gives it.
    yield,        ///< `yield a` in the function `b`.
    caught,       ///< What a `catch` is given.
  };

  Kind kind = Kind::other;
  bool is_optional = false;     ///< A member after `?.`.
  bool is_declaration = false;  ///< A name that is being declared, or an assignment that gives it its first value.
  std::uint32_t offset = 0, end = 0;  ///< In the source.
  std::uint32_t a = 0, b = 0;
  ExprId next = 0;  ///< In a list.
  double number = 0;
  std::string_view text;
};

struct Binding {
  /// A `let` or a `var` with a value is a constant, unless it is assigned again.
  enum class Kind : std::uint8_t { constant, variable, reassigned, parameter, import, type, twice };

  Kind kind = Kind::variable;
  ScopeId scope = 0;
  ExprId value = 0;         ///< Of a constant or a parameter.
  std::uint32_t ready = 0;  ///< The offset from which a constant has its value.
  bool is_var = false;      ///< It can be read before it has its value, and outside `block`.
  ScopeId block = 0;        ///< The scope in which it is written.
  bool is_const = false;
  bool is_facade = false;  ///< It is `anim`, imported under another name.
  std::string_view name;
};

struct Scope {
  ScopeId parent = 0;
  bool is_function = false;
  bool has_names = false;
  bool is_switch = false;
  bool is_in_with = false;
  FunctionId function = 0;  ///< The function whose own scope this is.
};

struct Function {
  static constexpr std::uint32_t never = ~std::uint32_t{0};

  ScopeId scope = 0;
  ExprId expr = 0;
  ExprId parameters = 0;  ///< A list of patterns.
  ExprId body = 0;        ///< Set if it is one expression, or one `return` of one.
  ExprId base = 0;        ///< What a class extends.
  std::vector<ExprId> results;
  bool is_arrow = false;
  bool is_resumable = false;  ///< It is `async` or a generator, so a call does not give its result.

  /// The first offset in the function around it from which it may run.
  std::uint32_t earliest = never;
  /// It has a name, which is used only to call it.
  bool is_only_called = false;
};

struct Script {
  std::string_view source;
  std::deque<Expr> exprs{1};
  std::vector<Binding> bindings{1};
  std::vector<Scope> scopes{Scope{0, true}};
  std::deque<Function> functions{1};
  std::deque<std::string> strings;  ///< Those that differ from their source.

  std::vector<ExprId> calls;         ///< Those with arguments.
  ExprId default_export = 0;         ///< Given to `export default`.
  std::vector<ExprId> exports;       ///< That, and what is given to `module.exports`.
  std::vector<ExprId> thrown;        ///< Given to `throw`.
  std::vector<ExprId> with_objects;  ///< Given to `with`.
  ExprId eval = 0;                   ///< A call of `eval`, which may change anything.
  /// The members of `Math` and `Object` that the script replaces.
  std::unordered_set<std::string_view> replaced_members;

  const Expr& operator[](ExprId id) const { return exprs[id]; }
  std::string_view source_of(const Expr& expr) const { return source.substr(expr.offset, expr.end - expr.offset); }

  /// A name that is declared twice in one scope is no constant.
  BindingId declare(std::string_view name, const Binding& binding);
  /// The binding that a `name` expression refers to, or 0 for a global.
  BindingId resolve(const Expr& name) const;
  ScopeId function_of(ScopeId scope) const;
  /// The outermost function that holds `scope` and lies within the function whose scope is `outer`, or 0.
  FunctionId function_below(ScopeId outer, ScopeId scope) const;
  bool is_within(ScopeId scope, ScopeId outer) const;
  bool is_global(ExprId id, std::string_view name) const;

  /// Whether an expression is the name `word`, or a member so called.
  bool ends_with_word(ExprId id, std::string_view word) const;

 private:
  struct Name {
    ScopeId scope;
    std::string_view text;
    bool operator==(const Name&) const = default;
  };
  struct NameHash {
    std::size_t operator()(const Name& name) const { return std::hash<std::string_view>()(name.text) + name.scope; }
  };
  std::unordered_map<Name, BindingId, NameHash> names_;
};

}  // namespace animc::script
