// What a script's expressions come to. Values share their parts, and an Evaluator owns those.
#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <unordered_map>
#include <variant>
#include <vector>

#include "read/script/arithmetic.hpp"
#include "read/script/syntax.hpp"
#include "report/codes.hpp"

namespace animc::script {

/// Why a value is not known. It is a fault only if a clip needs that value.
struct Unknown {
  Code code;
  std::uint32_t offset;
  std::string reason;              ///< Empty if there is a cause.
  std::string_view subject;        ///< The expression that leads to the cause.
  const Unknown* cause = nullptr;  ///< Has no cause of its own.

  std::string message() const;
};

struct Undefined {
  const Unknown* slip = nullptr;  ///< Set for a member that does not exist, which is more often a typo than meant.
};
struct Null {};
/// `Math`, `Object` and `Object.freeze`.
enum class Standard : std::uint8_t { math, object, freeze };
struct Container;
struct Frame;
/// A function, with the call in which it was made, if any.
struct Closure {
  FunctionId function;
  Frame* frame;
};

struct Value {
  std::variant<Undefined, Null, bool, double, std::string_view, const Container*, Closure, Standard,
               const MathFunction*, const Unknown*>
      held;
  std::uint32_t offset = 0;

  template <class Type>
  const Type* as() const {
    return std::get_if<Type>(&held);
  }
  const Container* container() const { return as<const Container*>() ? *as<const Container*>() : nullptr; }
  const Unknown* unknown() const { return as<const Unknown*>() ? *as<const Unknown*>() : nullptr; }
  /// The same, and also the slip of an undefined value.
  const Unknown* unknown_or_slip() const { return as<Undefined>() ? as<Undefined>()->slip : unknown(); }
  bool is_nullish() const { return as<Undefined>() || as<Null>(); }

  // JavaScript's conversions. Those that would call a method give nothing.
  bool is_truthy() const;
  std::optional<double> to_number() const;
  std::optional<std::string> to_string() const;

  /// About how many bytes the value takes when written out, with every shared part repeated.
  std::uint64_t size() const;
  int depth() const;
};

/// An expression that is worked out when its value is first needed, so that what no clip uses costs nothing.
struct Deferred {
  ExprId expr;
  Frame* frame;
  std::size_t serial;  ///< How many were made before it.
  std::optional<Value> value;
};

/// An array or an object.
struct Container {
  struct Entry {
    std::string_view key;
    std::uint32_t key_offset = 0;
    bool is_written = false;  ///< In the literal itself, and not spread into it.
    Value value;              ///< Not set if there is a `deferred`. See Evaluator::value_of.
    Deferred* deferred = nullptr;
  };

  bool is_array = false;
  // These are set by Evaluator::complete.
  mutable bool is_complete = false;
  mutable int depth = 1;
  mutable std::uint64_t size = 0;
  std::vector<Entry> entries;
  std::vector<Entry> repeats;  ///< Fields that are written a second time, which a clip's checks will report.
  /// A part of the literal that may have added or replaced any entries.
  const Unknown* flaw = nullptr;

  /// Of an object. Null if there is none.
  const Entry* find(std::string_view key) const;
  /// Of an object. An entry that is replaced keeps its place.
  void set(const Entry& entry);

 private:
  std::unique_ptr<std::unordered_map<std::string_view, std::size_t>> index_;  // Only a large object has one.
};

/// A call of one of the script's functions.
struct Frame {
  Closure callee;
  Container arguments;
  ExprId site = 0;
  int depth = 0;                          ///< How many calls it is within, itself included.
  std::size_t serial = 0;                 ///< How many were made before it.
  std::map<BindingId, Value> parameters;  ///< Those that have been worked out.
};

}  // namespace animc::script
