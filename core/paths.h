#pragma once

#include <algorithm>
#include <filesystem>
#include <string>

namespace roomsmith {

constexpr bool paths_have_backslashes = std::filesystem::path::preferred_separator == '\\';

// Returns the path with forward slashes, which every system reads. Labels, messages and stored
// files all use this form, so that they are the same on every system.
inline std::string path_text(const std::filesystem::path& path) {
  std::string text = path.string();
  if constexpr (paths_have_backslashes) std::ranges::replace(text, '\\', '/');
  return text;
}

// Whether a path that a user gave stays inside the folder that it is relative to.
inline bool stays_inside(const std::filesystem::path& name) {
  return !name.has_root_path() && std::find(name.begin(), name.end(), "..") == name.end() &&
         path_text(name).find_first_of(std::string_view("\n\0", 2)) == std::string::npos;
}

}  // namespace roomsmith
