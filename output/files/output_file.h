#pragma once

#include <filesystem>
#include <string_view>

#include "core/formats.h"
#include "output/files/overwrite_guard.h"

namespace roomsmith {

// A single file that a command writes, such as an agent or a page. A hidden list of its own beside
// it tells later commands whether it has been changed.
class OutputFile {
 public:
  // Throws when the file exists, unless `force` is on and it is of this format.
  OutputFile(std::filesystem::path path, const FileFormat& format, bool force,
             OverwriteGuard& guard);
  // For a file that the command reads, and goes on with.
  OutputFile(std::filesystem::path path, OverwriteGuard& guard);

  const std::filesystem::path& path() const { return path_; }
  void write(std::string_view bytes, bool is_lasting = false);
  // Removes what a killed job left half written in its place.
  void remove_drafts() const;

 private:
  std::filesystem::path path_;
  OverwriteGuard& guard_;
  WrittenFileList list_;
  bool is_written_ = false;
};

}  // namespace roomsmith
