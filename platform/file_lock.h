#pragma once

#include <filesystem>
#include <memory>

namespace roomsmith {

// Locks a folder or a file against other jobs while this object exists. The lock is released
// however the process ends.
class FileLock {
 public:
  // Throws when another job holds the lock. For a file, it locks a hidden file next to it.
  FileLock(const std::filesystem::path& path, bool is_folder);
  FileLock(const FileLock&) = delete;
  FileLock& operator=(const FileLock&) = delete;

 private:
  // Each system defines these two. They return null when another job holds the lock, and the
  // result holds it until it is destroyed.
  static std::shared_ptr<void> lock_folder(const std::filesystem::path& folder);
  static std::shared_ptr<void> lock_new_file(const std::filesystem::path& lock_file);

  std::shared_ptr<void> held_;
};

}  // namespace roomsmith
