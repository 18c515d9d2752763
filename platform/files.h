#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>

#include "core/error.h"

namespace roomsmith {

// The one absolute path of a file, with links followed, for telling whether two paths are the same.
std::filesystem::path resolved_path(const std::filesystem::path& path);

// Tells whether a file has changed, without reading it.
struct FileStamp {
  int64_t time = 0;  // in the system's own finest unit
  uintmax_t size = 0;

  static FileStamp of(const std::filesystem::path& file);
  friend bool operator==(const FileStamp&, const FileStamp&) = default;
};

MachineError cannot_write(const std::filesystem::path& path, std::error_code cause);
// For a failure that has just set errno.
MachineError cannot_write(const std::filesystem::path& path);

// Replaces any file that is already at `to`.
void rename_file(const std::filesystem::path& from, const std::filesystem::path& to);

void make_folder(const std::filesystem::path& path);

// Writes the file atomically, and creates its folder. With `sync_to_disk`, the data is synced to
// disk before this returns, so that it survives a power cut. It overwrites any existing file, so
// commands should write through an OutputFolder or an OutputFile.
void write_file(const std::filesystem::path& path, std::string_view bytes,
                bool sync_to_disk = false);

// Returns nothing if the path is not a regular file or cannot be read.
std::optional<std::string> bytes_of_file(const std::filesystem::path& path);

// Whether the path is a temporary file of `write_file`, for a file whose name begins with `of`.
bool is_temporary_file(const std::filesystem::path& path, const std::string& of);
// Removes the temporary files that a killed job left behind while writing this file.
void remove_drafts_of(const std::filesystem::path& path);

// Throws unless files can be made in the folder.
void require_writable(const std::filesystem::path& folder);

// Whether Windows keeps this name for a device, as it does "con" and "aux.json".
bool is_device_name(const std::string& file_name);

}  // namespace roomsmith
