#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>
#include "core/text.h"

namespace roomsmith {

// Throws when the file is missing or past the size limit.
std::string read_bytes(const std::filesystem::path& path);
// The same for UTF-8 text, less any byte order mark.
std::string read_text(const std::filesystem::path& path);

// In lower case, with its dot.
std::string extension_of(const std::filesystem::path& path);

// Those with one of the extensions, in sorted order, with subfolders and without what is hidden.
std::vector<std::filesystem::path> files_in(const std::filesystem::path& folder,
                                            const std::vector<std::string>& extensions);

// The files of configs/, which are built into the binary, by their path there.
std::optional<std::string_view> builtin_file(std::string_view name);
std::vector<std::string> builtin_names();

}  // namespace roomsmith
