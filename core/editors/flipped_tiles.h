// A conveyor or a ledge that is flipped or rotated in an editor points another way, and so is
// another tile of ours.
#pragma once

#include <optional>
#include <string_view>

#include "core/editors/tiled_tile_set.h"

namespace roomsmith {

// How a picture is drawn. It is flipped first, and then turned clockwise.
struct PictureOrientation {
  Gid flips = 0;  // a gid's other bits are ignored
  int quarter_turns = 0;
};

// Returns the tile that acts like this one in the new direction, if the game has one. A tile with
// no direction stays itself.
std::optional<Tile> flipped_tile(const TileSet& tiles, Tile tile, PictureOrientation orientation);

// The same, but it throws where the game has none. `place` starts the message.
Tile tile_as_drawn(const TileSet& tiles, Tile tile, PictureOrientation orientation,
                   std::string_view place);

}  // namespace roomsmith
