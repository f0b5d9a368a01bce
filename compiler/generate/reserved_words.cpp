#include "generate/reserved_words.hpp"

#include <fmt/format.h>

namespace animc {
namespace {

// Each word has a space on either side. A change to these lists renames constants in games.
constexpr std::string_view words =
    " "
    // C++
    "alignas alignof and and_eq asm auto bitand bitor bool break case catch char char16_t char32_t char8_t class "
    "co_await co_return co_yield compl concept const const_cast consteval constexpr constinit continue "
    "contract_assert decltype default delete do double dynamic_cast else enum explicit export extern false float for "
    "friend goto if import inline int long module mutable namespace new noexcept not not_eq nullptr operator or or_eq "
    "private protected public register reinterpret_cast requires return short signed sizeof static static_assert "
    "static_cast struct switch template this thread_local throw true try typedef typeid typename typeof union "
    "unsigned using virtual void volatile wchar_t while xor xor_eq "
    // C and POSIX
    "complex d_fileno environ errno h_addr h_errno i386 linux math_errhandling mips powerpc s6_addr s6_addr16 "
    "s6_addr32 sa_handler sa_sigaction sched_priority si_addr si_addr_lsb si_arch si_band si_call_addr si_fd si_int "
    "si_lower si_overrun si_pid si_pkey si_ptr si_status si_stime si_syscall si_timerid si_uid si_upper si_utime "
    "si_value sigev_notify_attributes sigev_notify_function sparc st_atime st_ctime st_mtime stderr stdin stdout unix "
    // Windows
    "abnormal_termination cdecl exception_code exception_info far hyper interface near pascal s_addr s_host s_imp "
    "s_impno s_lh s_net small sys_errlist sys_nerr uuid_t "
    // SDL, Qt and Objective-C
    "emit foreach forever main nil signals slots ";

/// windows.h numbers its dialog controls with macros such as `rad1` and `ico4`.
constexpr std::string_view numbered_words = " chx cmb ctl edt frm grp ico lst psh rad rct scr stc ";

/// Of the names that the C and POSIX headers declare outside any namespace, those that a file might be called.
constexpr std::string_view global_names =
    " "
    "abort abs accept access acos alarm asin atan atan2 atexit basename bind brk cbrt ceil clock close connect cos "
    "cosh "
    "creat crypt ctime daemon daylight dirent dirname div dup erf exit exp exp2 fabs finite flock floor fma fmod fopen "
    "fork free gamma getline getopt gettext hypot index j0 j1 jn kill labs link listen localtime log log10 log2 malloc "
    "mkdir mmap modf nan nice open passwd pause pipe poll pow printf puts qsort raise rand random read recv remainder "
    "remove rename revoke rewind rint round scanf select send shutdown signal sin sinh sleep socket splice sqrt stat "
    "std swab symlink sync system tan tanh tee time times timespec timeval timezone tm tmpfile trunc truncate uint "
    "ulong unlink ushort wait write y0 y1 yn ";

bool is_listed(std::string_view list, std::string_view word) {
  return list.find(fmt::format(" {} ", word)) != std::string_view::npos;
}

}  // namespace

bool is_reserved_word(std::string_view word) {
  const std::string_view letters = word.substr(0, word.find_last_not_of("0123456789") + 1);
  return is_listed(words, word) || (letters != word && is_listed(numbered_words, letters));
}

bool is_global_name(std::string_view word) { return is_listed(global_names, word) || word.ends_with("_t"); }

}  // namespace animc
