// The Windows API, and what every file in this folder needs to call it.
#pragma once

// This must come before windows.h, which would bring in an older version of it.
#include <winsock2.h>
// clang-format off
#include <windows.h>
// clang-format on

#include <memory>
#include <string>
#include <string_view>
#include <system_error>

namespace roomsmith {

struct HandleCloser {
  void operator()(HANDLE handle) const { CloseHandle(handle); }
};
using Handle = std::unique_ptr<void, HandleCloser>;

// Some calls fail with null and others with INVALID_HANDLE_VALUE. The result is null for both.
inline Handle owned(HANDLE handle) {
  return Handle(handle == INVALID_HANDLE_VALUE ? nullptr : handle);
}

inline std::error_code last_error() {
  return {static_cast<int>(GetLastError()), std::system_category()};
}

inline std::wstring wide(std::string_view utf8) {
  std::wstring text(utf8.size(), L'\0');
  text.resize(MultiByteToWideChar(CP_UTF8, 0, utf8.data(), static_cast<int>(utf8.size()),
                                  text.data(), static_cast<int>(text.size())));
  return text;
}

inline bool is_console(DWORD standard_stream) {
  DWORD mode = 0;
  return GetConsoleMode(GetStdHandle(standard_stream), &mode) != 0;
}

}  // namespace roomsmith
