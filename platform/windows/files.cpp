#include "platform/files.h"

#include <io.h>

#include "core/paths.h"
#include "platform/system_files.h"
#include "platform/windows/system.h"

namespace roomsmith {
namespace {

namespace fs = std::filesystem;

// Opens a file or a folder without getting in the way of other programs.
Handle open_entry(const fs::path& path, DWORD access) {
  return owned(CreateFileW(path.c_str(), access,
                           FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, nullptr,
                           OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS, nullptr));
}

// Follows links and junctions, and corrects the letter case. MinGW's std::filesystem does neither.
fs::path final_path_of(const Handle& entry) {
  std::wstring name(GetFinalPathNameByHandleW(entry.get(), nullptr, 0, 0) + 1, L'\0');
  name.resize(
      GetFinalPathNameByHandleW(entry.get(), name.data(), static_cast<DWORD>(name.size()), 0));
  constexpr std::wstring_view prefix = LR"(\\?\)";
  const bool is_on_a_drive = name.starts_with(prefix) && name.find(L':') == prefix.size() + 1;
  return is_on_a_drive ? name.substr(prefix.size()) : L"";
}

}  // namespace

fs::path resolved_path(const fs::path& path) {
  const fs::path whole = fs::absolute(path);
  const Handle entry = open_entry(whole, 0);
  if (!entry && whole.has_relative_path())
    return resolved_path(whole.parent_path()) / whole.filename();
  // A path on a network share stays as it was given.
  const fs::path resolved = entry ? final_path_of(entry) : fs::path();
  return resolved.empty() ? whole : resolved;
}

// MinGW's std::filesystem gives whole seconds, and would miss a second save within one.
FileStamp FileStamp::of(const fs::path& file) {
  WIN32_FILE_ATTRIBUTE_DATA facts{};
  GetFileAttributesExW(file.c_str(), GetFileExInfoStandard, &facts);
  return {int64_t{facts.ftLastWriteTime.dwHighDateTime} << 32 | facts.ftLastWriteTime.dwLowDateTime,
          uintmax_t{facts.nFileSizeHigh} << 32 | facts.nFileSizeLow};
}

// A file cannot be moved or replaced while a virus scanner or any other reader has it open.
void rename_file(const fs::path& from, const fs::path& to) {
  constexpr DWORD longest_wait = 2048;  // in milliseconds
  for (DWORD wait = 1; MoveFileExW(from.c_str(), to.c_str(), MOVEFILE_REPLACE_EXISTING) == 0;
       wait *= 2) {
    const std::error_code cause = last_error();
    if (cause.value() != ERROR_ACCESS_DENIED && cause.value() != ERROR_SHARING_VIOLATION)
      throw cannot_write(to, cause);
    if (wait > longest_wait) {
      throw MachineError(path_text(to) +
                         ": cannot write: it is read-only, or open in another program; close that "
                         "program, and try again");
    }
    Sleep(wait);
  }
}

void require_writable(const fs::path& folder) {
  if (!open_entry(folder, FILE_ADD_FILE) && GetLastError() == ERROR_ACCESS_DENIED)
    throw cannot_write(folder, std::make_error_code(std::errc::permission_denied));
}

// N keeps a judge from inheriting the file.
std::FILE* create_binary_file(const fs::path& path) { return _wfopen(path.c_str(), L"wbN"); }

bool sync_file_to_disk(std::FILE* file) { return _commit(_fileno(file)) == 0; }

int process_id() { return static_cast<int>(GetCurrentProcessId()); }

}  // namespace roomsmith
