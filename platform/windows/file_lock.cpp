#include "platform/file_lock.h"

#include "platform/files.h"
#include "platform/windows/system.h"

namespace roomsmith {

// Windows locks only files.
std::shared_ptr<void> FileLock::lock_folder(const std::filesystem::path& folder) {
  return lock_new_file(folder / ".roomsmith-lock");
}

std::shared_ptr<void> FileLock::lock_new_file(const std::filesystem::path& lock_file) {
  constexpr DWORD shared_with_nobody = 0;
  Handle file = owned(CreateFileW(lock_file.c_str(), GENERIC_WRITE, shared_with_nobody, nullptr,
                                  OPEN_ALWAYS, FILE_FLAG_DELETE_ON_CLOSE, nullptr));
  if (const std::error_code cause = last_error(); !file && cause.value() != ERROR_SHARING_VIOLATION)
    throw cannot_write(lock_file, cause);
  return file;
}

}  // namespace roomsmith
