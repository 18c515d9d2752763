#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace roomsmith {

// The whole of a UTF-8 text file, less any byte order mark. Throws when it is missing or past the
// size limit.
std::string read_text(const std::filesystem::path& path);

std::string lower_case(std::string text);

// In lower case, with its dot.
std::string extension_of(const std::filesystem::path& path);

// Those with one of the extensions, in sorted order, with subfolders and without what is hidden.
std::vector<std::filesystem::path> files_in(const std::filesystem::path& folder,
                                            const std::vector<std::string>& extensions);

// The files of configs/, which are built into the binary, by their path there.
std::optional<std::string_view> builtin_file(std::string_view name);
std::vector<std::string> builtin_names();

}  // namespace roomsmith
