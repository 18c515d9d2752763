#include "platform/desktop.h"

#include "platform/windows/system.h"
// These need windows.h before them.
#include <shellapi.h>
#include <shlobj.h>

#include <array>

namespace roomsmith {

bool open_in_browser(const std::string& address) {
  constexpr INT_PTR last_error_code = 32;
  HINSTANCE result =
      ShellExecuteW(nullptr, L"open", wide(address).c_str(), nullptr, nullptr, SW_SHOWNORMAL);
  return reinterpret_cast<INT_PTR>(result) > last_error_code;
}

// A shell shares its console with the programs that it starts, and Explorer gives each a new one.
bool was_started_by_a_click() {
  std::array<DWORD, 2> processes{};
  return is_console(STD_INPUT_HANDLE) && is_console(STD_OUTPUT_HANDLE) &&
         GetConsoleProcessList(processes.data(), static_cast<DWORD>(processes.size())) == 1;
}

std::optional<std::filesystem::path> documents_folder() {
  std::array<wchar_t, MAX_PATH> folder{};
  if (SHGetFolderPathW(nullptr, CSIDL_PERSONAL, nullptr, SHGFP_TYPE_CURRENT, folder.data()) != S_OK)
    return std::nullopt;
  return folder.data();
}

}  // namespace roomsmith
