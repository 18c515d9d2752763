#pragma once

#include <filesystem>

namespace roomsmith {

// Keeps other jobs from a folder or a file for as long as it lives, however its own job ends.
class FileLock {
 public:
  // Throws when another job has it. For a file, a hidden one beside it is locked.
  FileLock(const std::filesystem::path& path, bool is_folder);
  ~FileLock();
  FileLock(const FileLock&) = delete;
  FileLock& operator=(const FileLock&) = delete;

 private:
  std::filesystem::path lock_file_;
  int descriptor_;
};

}  // namespace roomsmith
