#ifdef _WIN32

#include <fcntl.h>
#include <io.h>

#include <algorithm>
#include <cstdlib>
#include <cstring>

#include "pipeline/os.hpp"

#define WIN32_LEAN_AND_MEAN
#include <windows.h>

#include <shellapi.h>

namespace animc::os {
namespace {

namespace fs = std::filesystem;

constexpr const wchar_t* retired_extension = L".old";

/// Windows takes a path with this prefix as it is: of any length, and with no `/` for `\`.
constexpr std::wstring_view verbatim_prefix = LR"(\\?\)";

std::error_code last_error() { return {static_cast<int>(::GetLastError()), std::system_category()}; }

/// What Windows cannot convert, such as half a surrogate pair, becomes U+FFFD.
std::string narrow(std::wstring_view wide) {
  std::string text(3 * wide.size(), '\0');
  text.resize(
      static_cast<std::size_t>(::WideCharToMultiByte(CP_UTF8, 0, wide.data(), static_cast<int>(wide.size()),
                                                     text.data(), static_cast<int>(text.size()), nullptr, nullptr)));
  return text;
}

/// The paths that match a pattern with wildcards in its last part. As in a POSIX shell, a leading dot is not matched.
std::vector<std::wstring> matches_in(const std::wstring& folder, const std::wstring& pattern) {
  std::vector<std::wstring> paths;
  WIN32_FIND_DATAW entry;
  HANDLE search = ::FindFirstFileW((folder + pattern).c_str(), &entry);
  if (search == INVALID_HANDLE_VALUE) return paths;
  do {
    const std::wstring name = entry.cFileName;
    if (name != L"." && name != L".." && (name[0] != L'.' || pattern[0] == L'.')) paths.push_back(folder + name);
  } while (::FindNextFileW(search, &entry) != 0);
  ::FindClose(search);
  std::sort(paths.begin(), paths.end());
  return paths;
}

/// The paths that match a pattern with wildcards in any part. The first `literal` characters have none.
std::vector<std::wstring> matches(const std::wstring& pattern, std::size_t literal) {
  const std::size_t wildcard = pattern.find_first_of(L"*?", literal);
  if (wildcard == std::wstring::npos) {
    return ::GetFileAttributesW(pattern.c_str()) != INVALID_FILE_ATTRIBUTES ? std::vector{pattern}
                                                                            : std::vector<std::wstring>{};
  }
  const std::size_t start = pattern.find_last_of(L"/\\:", wildcard) + 1;
  const std::size_t end = std::min(pattern.find_first_of(L"/\\", wildcard), pattern.size());
  std::vector<std::wstring> paths;
  for (const std::wstring& head : matches_in(pattern.substr(0, start), pattern.substr(start, end - start))) {
    const std::vector<std::wstring> found = matches(head + pattern.substr(end), head.size());
    paths.insert(paths.end(), found.begin(), found.end());
  }
  return paths;
}

/// The same path without its prefix, if that names the same file. Much of the C library refuses the prefix.
std::wstring plain_if_possible(const std::wstring& verbatim) {
  constexpr std::wstring_view share = LR"(UNC\)";
  constexpr std::size_t longest_plain = MAX_PATH - 40;  // This leaves room for the name of a draft.
  std::wstring plain = verbatim.substr(verbatim_prefix.size());
  if (plain.starts_with(share)) plain.replace(0, share.size(), LR"(\\)");
  wchar_t full[MAX_PATH];
  const DWORD length = ::GetFullPathNameW(plain.c_str(), MAX_PATH, full, nullptr);
  return length <= longest_plain && plain == std::wstring_view(full, length) ? plain : verbatim;
}

bool move_over(const fs::path& from, const fs::path& to) {
  return ::MoveFileExW(from.c_str(), to.c_str(), MOVEFILE_REPLACE_EXISTING) != 0;
}

/// A mapped file cannot be replaced or deleted, but it can be renamed.
std::error_code retire_and_move(const fs::path& from, const fs::path& to) {
  const fs::path retired = fs::path(from).replace_extension(retired_extension);
  if (!move_over(to, retired)) return last_error();
  if (move_over(from, to)) return {};
  const std::error_code error = last_error();
  move_over(retired, to);
  return error;
}

/// Those that a game still has mapped stay until a later call.
void delete_retired_files(const fs::path& folder) {
  for (const std::wstring& path : matches_in((folder / "").native(), std::wstring(L".animc-*") + retired_extension)) {
    os::remove(path);
  }
}

}  // namespace

fs::path to_path(std::string_view utf8) {
  std::wstring wide(utf8.size(), L'\0');
  wide.resize(static_cast<std::size_t>(::MultiByteToWideChar(CP_UTF8, 0, utf8.data(), static_cast<int>(utf8.size()),
                                                             wide.data(), static_cast<int>(wide.size()))));
  if (!wide.starts_with(verbatim_prefix)) return wide;
  std::replace(wide.begin(), wide.end(), L'/', L'\\');
  return plain_if_possible(wide);
}

std::string to_utf8(const fs::path& path) {
  std::string text = narrow(path.native());
  if (!path.native().starts_with(verbatim_prefix)) std::replace(text.begin(), text.end(), '\\', '/');
  return text;
}

// main's own arguments are in the ANSI code page, which lacks most characters.
std::vector<std::string> arguments(int /*argc*/, char** /*argv*/) {
  int count = 0;
  const std::unique_ptr<wchar_t*[], decltype(&::LocalFree)> wide(::CommandLineToArgvW(::GetCommandLineW(), &count),
                                                                 &::LocalFree);
  if (!wide) throw std::system_error(last_error(), "cannot read the command line");
  std::vector<std::string> all;
  for (int index = 1; index < count; ++index) {
    const std::wstring argument = wide[index];
    const std::size_t prefix = argument.find(verbatim_prefix);  // It may follow `STEM=`. Its `?` is no wildcard.
    std::vector<std::wstring> paths =
        matches(argument, prefix != std::wstring::npos ? prefix + verbatim_prefix.size() : 0);
    if (paths.empty()) paths = {argument};
    for (const std::wstring& path : paths) all.push_back(narrow(path));
  }
  return all;
}

void prepare_streams() {
  _setmode(_fileno(stdout), _O_BINARY);
  _setmode(_fileno(stderr), _O_BINARY);
  // The console outlives us, so it gets its code page back.
  static const UINT code_page = ::GetConsoleOutputCP();
  if (::SetConsoleOutputCP(CP_UTF8) != 0) std::atexit([] { ::SetConsoleOutputCP(code_page); });
}

bool is_terminal(std::FILE* stream) {
  HANDLE console = reinterpret_cast<HANDLE>(_get_osfhandle(_fileno(stream)));
  DWORD mode = 0;
  return ::GetConsoleMode(console, &mode) != 0 &&
         ::SetConsoleMode(console, mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING) != 0;
}

File open(const fs::path& path, const char* mode) {
  return File(_wfopen(path.c_str(), std::wstring(mode, mode + std::strlen(mode)).c_str()));
}

std::error_code replace(const fs::path& from, const fs::path& to) {
  std::error_code error = move_over(from, to) ? std::error_code() : last_error();
  if (error.value() == ERROR_ACCESS_DENIED || error.value() == ERROR_SHARING_VIOLATION) {
    error = retire_and_move(from, to);
  }
  if (!error) delete_retired_files(to.parent_path());
  return error;
}

void remove(const fs::path& file) {
  ::SetFileAttributesW(file.c_str(), FILE_ATTRIBUTE_NORMAL);
  ::DeleteFileW(file.c_str());
}

}  // namespace animc::os

#endif
