// What is kept of a parsed script: its expressions and its scopes. Statements leave nothing else behind.
#pragma once

#include <cstdint>
#include <deque>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

namespace animc::script {

// Indices into a Script. 0 is none. A part of an expression has a lower index than the whole.
using ExprId = std::uint32_t;
using BindingId = std::uint32_t;
using ScopeId = std::uint32_t;

struct Expr {
  enum class Kind : std::uint8_t {
    other,        ///< Nothing constant. `text` says what it is, such as "a regular expression".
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
    assignment,   ///< `a = b`, which in a pattern gives a default.
    fallback,     ///< `a`, unless it is undefined: then `b`.
    function,     ///< `b` is the binding of its first parameter. `a` is its body, if it has the form of an ease.
  };

  Kind kind = Kind::other;
  bool is_optional = false;           ///< A member after `?.`.
  std::uint32_t offset = 0, end = 0;  ///< In the source.
  std::uint32_t a = 0, b = 0;
  ExprId next = 0;  ///< In a list.
  double number = 0;
  std::string_view text;
};

struct Binding {
  enum class Kind : std::uint8_t { constant, variable, parameter, import, type, twice };

  Kind kind = Kind::variable;
  ScopeId scope = 0;
  ExprId value = 0;         ///< Of a constant.
  std::uint32_t ready = 0;  ///< The offset from which a constant has its value.
  ExprId element_of = 0;    ///< The collection that a loop's variable or a callback's parameter runs over.
};

struct Scope {
  ScopeId parent = 0;
  bool is_function = false;
  bool has_names = false;
};

/// A place where an object or an array is changed.
struct Change {
  ExprId target = 0;
  bool is_member = false;  ///< `target` is a member that is set or deleted, and not the changed thing itself.
};

struct Script {
  std::string_view source;
  std::deque<Expr> exprs{1};
  std::vector<Binding> bindings{1};
  std::vector<Scope> scopes{Scope{0, true}};
  std::deque<std::string> strings;  ///< Those that differ from their source.

  std::vector<ExprId> calls;    ///< Those with arguments.
  std::vector<ExprId> exports;  ///< Given to `export default` or `module.exports`.
  std::vector<Change> changes;

  const Expr& operator[](ExprId id) const { return exprs[id]; }
  std::string_view source_of(const Expr& expr) const { return source.substr(expr.offset, expr.end - expr.offset); }

  /// A name that is declared twice in one scope is no constant.
  BindingId declare(std::string_view name, const Binding& binding);
  /// The binding that a `name` expression refers to, or 0 for a global.
  BindingId resolve(const Expr& name) const;
  ScopeId function_of(ScopeId scope) const;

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
