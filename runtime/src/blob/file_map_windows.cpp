#ifdef _WIN32

#include "blob/file_map.hpp"
#include "layout.hpp"

#define WIN32_LEAN_AND_MEAN
#include <windows.h>

namespace anim::detail {
namespace {

OpenError last_error() {
  const DWORD code = ::GetLastError();
  if (code == ERROR_FILE_NOT_FOUND || code == ERROR_PATH_NOT_FOUND) return missing_file();
  return code == ERROR_ACCESS_DENIED ? forbidden_file() : system_error(code);
}

/// Calls `use(handle, size)` on a regular file that is not too large for a blob.
template <class Use>
OpenError with_file(const char* utf8_path, Use use) {
  constexpr int max_path = 4096;
  wchar_t path[max_path];
  if (::MultiByteToWideChar(CP_UTF8, MB_ERR_INVALID_CHARS, utf8_path, -1, path, max_path) == 0) {
    return {Error::unreadable, "the path is not UTF-8, or is longer than % characters", max_path - 1};
  }
  HANDLE file = ::CreateFileW(path, GENERIC_READ, FILE_SHARE_READ | FILE_SHARE_DELETE, nullptr, OPEN_EXISTING,
                              FILE_FLAG_BACKUP_SEMANTICS, nullptr);
  if (file == INVALID_HANDLE_VALUE) return last_error();
  const OpenError error = [&] {
    BY_HANDLE_FILE_INFORMATION status{};
    if (::GetFileType(file) != FILE_TYPE_DISK) return not_a_file();
    if (::GetFileInformationByHandle(file, &status) == 0) return last_error();
    if ((status.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY) != 0) return not_a_file();
    if (status.nFileSizeHigh != 0 || status.nFileSizeLow > schema::max_blob_size) return oversized_file();
    return status.nFileSizeLow == 0 ? OpenError{} : use(file, status.nFileSizeLow);
  }();
  ::CloseHandle(file);
  return error;
}

}  // namespace

OpenError map_file(const char* utf8_path, std::span<const std::byte>& bytes) {
  return with_file(utf8_path, [&bytes](HANDLE file, DWORD size) {
    HANDLE mapping = ::CreateFileMappingW(file, nullptr, PAGE_READONLY, 0, 0, nullptr);
    if (mapping == nullptr) return last_error();
    const void* address = ::MapViewOfFile(mapping, FILE_MAP_READ, 0, 0, 0);
    const OpenError error = address == nullptr ? last_error() : OpenError{};
    ::CloseHandle(mapping);
    if (address != nullptr) bytes = {static_cast<const std::byte*>(address), size};
    return error;
  });
}

OpenError read_file(const char* utf8_path, Function<std::span<std::byte>, std::size_t> memory,
                    std::span<const std::byte>& bytes) {
  return with_file(utf8_path, [&](HANDLE file, DWORD size) {
    const std::span<std::byte> buffer = memory(size);
    if (buffer.size() < size) return too_little_memory(buffer.size(), size);
    DWORD count = 0;
    if (::ReadFile(file, buffer.data(), size, &count, nullptr) == 0) return last_error();
    bytes = buffer.first(count);
    return OpenError{};
  });
}

void unmap_file(std::span<const std::byte> bytes) {
  if (!bytes.empty()) ::UnmapViewOfFile(bytes.data());
}

}  // namespace anim::detail

#endif
