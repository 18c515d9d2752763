#pragma once

#include <filesystem>

namespace roomsmith {

// Whether a text file that cannot be read as a room was never meant as one, like a README or a
// table of ratings. A room with a slip in it, or in another game's glyphs, is meant as one.
bool is_other_text(const std::filesystem::path& path);

}  // namespace roomsmith
