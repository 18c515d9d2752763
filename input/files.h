#pragma once

#include <filesystem>
#include <istream>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/text/letter_case.h"

namespace roomsmith {

// Everything here also finds the packed files that are in use.
bool is_file(const std::filesystem::path& path);
bool is_folder(const std::filesystem::path& path);
// Unlike the two above, this is true for a pipe too.
bool is_present(const std::filesystem::path& path);

// Throws when the file is missing.
std::unique_ptr<std::istream> open_file(const std::filesystem::path& path);
// Throws when the file is missing or exceeds the size limit.
std::string read_bytes(const std::filesystem::path& path);

// Removes any byte order mark. For UTF-16 or binary data, it throws an error that names the file.
std::string as_text(std::string text, const std::string& name);
std::string read_text(const std::filesystem::path& path);

// Returns the extension in lower case, with its dot.
std::string extension_of(const std::filesystem::path& path);

// Returns the files that have one of the extensions, sorted. It searches subfolders and skips
// hidden entries. A link to a folder is not followed, and the user is told so.
std::vector<std::filesystem::path> files_in(const std::filesystem::path& folder,
                                            const std::vector<std::string>& extensions);

// The files in configs/ are built into the binary. `name` is a path within that folder.
std::optional<std::string_view> builtin_file(std::string_view name);
std::vector<std::string> builtin_names();

}  // namespace roomsmith
