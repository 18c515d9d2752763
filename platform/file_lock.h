#pragma once

#include <filesystem>

namespace roomsmith {

// Locks a folder or a file against other jobs while this object exists. The lock is released
// however the process ends.
class FileLock {
 public:
  // Throws when another job holds the lock. For a file, it locks a hidden file next to it.
  FileLock(const std::filesystem::path& path, bool is_folder);
  ~FileLock();
  FileLock(const FileLock&) = delete;
  FileLock& operator=(const FileLock&) = delete;

 private:
  std::filesystem::path lock_file_;
  int descriptor_;
};

}  // namespace roomsmith
