#pragma once

#include <array>
#include <optional>
#include <string_view>

#include "input/config/config.h"

namespace roomsmith {

// Whether the config's `input.text` says that text files hold Sokoban levels.
bool uses_sokoban_text(const Config& config);

// The tile that each character of a Sokoban level stands for. These are the config's own glyphs,
// and the other ways in which people write floor.
class SokobanGlyphs {
 public:
  // Throws when the config has no tile for `#` or for a space.
  explicit SokobanGlyphs(const Config& config);

  std::optional<Tile> tile_of(std::string_view glyph) const;
  const std::shared_ptr<const TileSet>& tiles() const { return tiles_; }
  Tile floor() const { return floor_; }
  // The tile for the cells beyond the walls. It is the wall, if no tile is named "outside".
  Tile outside() const { return outside_; }

 private:
  std::shared_ptr<const TileSet> tiles_;
  std::array<std::optional<Tile>, 256> by_byte_{};
  Tile floor_ = 0;
  Tile outside_ = 0;
};

}  // namespace roomsmith
