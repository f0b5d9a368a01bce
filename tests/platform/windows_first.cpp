// Our headers compile after windows.h, with its macros such as `min`, `max` and `near`.
#ifdef _WIN32

// GCC's library turns `min` and `max` off when it is first included. MSVC's does not, so they are let in again.
#include <algorithm>
#include <chrono>
#include <limits>
#include <optional>
#include <span>
#undef NOMINMAX
#include <windows.h>
#ifndef max
#error "windows.h has not defined `max`, so this file would check nothing"
#endif

#include <anim/anim.h>

#include <anim/anim.hpp>

#endif
