#pragma once

#include <filesystem>
#include <string_view>

#include "core/formats.h"
#include "output/files/overwrite_guard.h"

namespace roomsmith {

// A single file that a command writes, such as an agent or a page. A hidden file beside it holds
// its hash, so that later commands can tell whether it has been changed.
class OutputFile {
 public:
  // Throws when the file exists, unless `force` is on and the file has this format.
  OutputFile(std::filesystem::path path, const FormatNameAndVersion& format, bool force,
             OverwriteGuard& guard);
  // This one is for a file that the command reads and then continues to write.
  OutputFile(std::filesystem::path path, OverwriteGuard& guard);

  const std::filesystem::path& path() const { return path_; }
  void write(std::string_view bytes, bool sync_to_disk = false);
  // Removes the half-written temporary files that a killed job left for this file.
  void remove_temporary_files() const;

 private:
  std::filesystem::path path_;
  OverwriteGuard& guard_;
  WrittenFileList list_;
  bool is_written_ = false;
};

}  // namespace roomsmith
