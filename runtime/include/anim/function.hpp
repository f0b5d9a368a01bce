#pragma once

#include <cstddef>
#include <new>
#include <type_traits>

namespace anim {

/// Holds a copy of a function or small lambda, without allocating. The lambda may take the argument or nothing, and
/// may capture two pointers' worth of plain data; for more, capture a pointer to a struct.
template <class Result, class Argument>
class Function {
 public:
  constexpr Function() = default;

  template <class Callable>
  requires(!std::is_same_v<Callable, Function> && (std::is_invocable_v<const Callable&, Argument> ||
                                                   std::is_invocable_v<const Callable&>)) Function(Callable callable)
      : call_(&call<Callable>) {
    static_assert(sizeof(Callable) <= sizeof(captures_) && alignof(Callable) <= alignof(void*),
                  "capture at most two pointers or references; for more, capture a pointer to a struct");
    static_assert(std::is_trivially_copyable_v<Callable>, "capture objects by reference or pointer");
    ::new (captures_) Callable(callable);
  }

  explicit operator bool() const { return call_ != nullptr; }
  Result operator()(Argument argument) const { return call_(captures_, argument); }

 private:
  template <class Callable>
  static Result call(const std::byte* captures, [[maybe_unused]] Argument argument) {
    const Callable& callable = *std::launder(reinterpret_cast<const Callable*>(captures));
    if constexpr (std::is_invocable_v<const Callable&, Argument>) {
      return static_cast<Result>(callable(argument));
    } else {
      return static_cast<Result>(callable());
    }
  }

  Result (*call_)(const std::byte*, Argument) = nullptr;
  alignas(void*) std::byte captures_[2 * sizeof(void*)]{};
};

}  // namespace anim
