#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>

#include "core/error.h"

namespace roomsmith {

// The one absolute path of a file, with links followed, for telling whether two paths are the same.
std::filesystem::path resolved_path(const std::filesystem::path& path);

// `code` is an errno.
MachineError cannot_write(const std::filesystem::path& path, int code);

void make_folder(const std::filesystem::path& path);

// Writes the file whole or not at all, and makes its folder. A lasting one is on the disk before
// this returns, so that it outlasts a power cut. It replaces whatever is there, so commands write
// through an OutputFolder or an OutputFile.
void write_file(const std::filesystem::path& path, std::string_view bytes, bool is_lasting = false);

// Nothing when it is no file, or cannot be read.
std::optional<std::string> bytes_in(const std::filesystem::path& path);

// Whether it is a half-written file whose name begins with `of`.
bool is_draft(const std::filesystem::path& path, const std::string& of);
// Removes what a killed job left half written in place of this file.
void remove_drafts_of(const std::filesystem::path& path);

// Throws unless files can be made in the folder.
void require_writable(const std::filesystem::path& folder);

}  // namespace roomsmith
