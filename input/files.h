#pragma once

#include <filesystem>
#include <fstream>
#include <optional>
#include <string>
#include <string_view>
#include <vector>
#include "core/text/letter_case.h"

namespace roomsmith {

// Throws when the file is missing.
std::ifstream open_file(const std::filesystem::path& path);
// Also when it is past the size limit.
std::string read_bytes(const std::filesystem::path& path);

// Less any byte order mark. Throws, with the file's name, for UTF-16 and binary data.
std::string as_text(std::string text, const std::string& name);
std::string read_text(const std::filesystem::path& path);

// In lower case, with its dot.
std::string extension_of(const std::filesystem::path& path);

// Those with one of the extensions, in sorted order, with subfolders and without what is hidden.
// A link to a folder is not followed, and the user is told.
std::vector<std::filesystem::path> files_in(const std::filesystem::path& folder,
                                            const std::vector<std::string>& extensions);

// The files of configs/, which are built into the binary, by their path there.
std::optional<std::string_view> builtin_file(std::string_view name);
std::vector<std::string> builtin_names();

}  // namespace roomsmith
