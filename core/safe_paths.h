#pragma once

#include <algorithm>
#include <filesystem>

namespace roomsmith {

// Whether a path that a user gave stays inside the folder that it is relative to.
inline bool stays_inside(const std::filesystem::path& name) {
  return name.is_relative() && std::find(name.begin(), name.end(), "..") == name.end() &&
         name.native().find_first_of(std::string_view("\n\0", 2)) == std::string::npos;
}

}  // namespace roomsmith
