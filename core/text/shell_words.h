#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace roomsmith {

// Splits a command into words by a shell's rules for spaces, quotes and backslashes. Nothing is
// expanded. On Windows, a backslash is part of a path and escapes nothing. Returns nothing if a
// quote is left open.
std::optional<std::vector<std::string>> split_shell_words(std::string_view command);

}  // namespace roomsmith
