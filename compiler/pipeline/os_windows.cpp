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
    ::DeleteFileW(path.c_str());
  }
}

}  // namespace

fs::path to_path(std::string_view utf8) {
  std::wstring wide(utf8.size(), L'\0');
  wide.resize(static_cast<std::size_t>(::MultiByteToWideChar(CP_UTF8, 0, utf8.data(), static_cast<int>(utf8.size()),
                                                             wide.data(), static_cast<int>(wide.size()))));
  return wide;
}

std::string to_utf8(const fs::path& path) {
  std::string text = narrow(path.native());
  std::replace(text.begin(), text.end(), '\\', '/');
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
    constexpr std::wstring_view long_path_prefix = LR"(\\?\)";
    std::vector<std::wstring> paths =
        matches(argument, argument.starts_with(long_path_prefix) ? long_path_prefix.size() : 0);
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

}  // namespace animc::os

#endif
