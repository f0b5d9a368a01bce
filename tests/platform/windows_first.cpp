// Our headers compile after windows.h, with its macros such as `min`, `max` and `near`.
#ifdef _WIN32

// Unlike Microsoft's library, GCC's does not compile after `min` and `max`.
#include <array>
#include <chrono>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <initializer_list>
#include <iterator>
#include <limits>
#include <new>
#include <optional>
#include <span>
#include <string_view>
#include <type_traits>
#include <utility>

// clang-format off
#include <windows.h>
// Microsoft's windows.h defines these two, and MinGW's does so only for C.
#define min(a, b) (((a) < (b)) ? (a) : (b))
#define max(a, b) (((a) > (b)) ? (a) : (b))

#include <anim/anim.h>
#include <anim/anim.hpp>
// clang-format on

#endif
