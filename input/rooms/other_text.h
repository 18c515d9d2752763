#pragma once

#include <filesystem>

namespace roomsmith {

// Whether a text file that cannot be read as a room was never meant to be one, such as a README or
// a table of ratings. It is false for a room with a typo, or with another game's glyphs.
bool is_not_a_room(const std::filesystem::path& path);

}  // namespace roomsmith
