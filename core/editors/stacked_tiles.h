// An editor has an entity on one layer and its ground on another, where a room has one tile for
// both. These functions convert between the two, as between a crate over a plate and
// crate_on_plate.
#pragma once

#include <optional>

#include "core/tiles/tiles.h"

namespace roomsmith {

// Returns the same entity on plain floor. That is a tile that acts alike, and whose name is part of
// this one's. It returns `tile` itself if there is none.
Tile bare_entity(const TileSet& tiles, Tile tile);

// Returns the tile for an entity that is drawn over this ground, if the game has one. Over plain
// floor, each entity is itself.
std::optional<Tile> entity_on(const TileSet& tiles, Tile entity, Tile ground);

// Returns the entity to draw over the ground of `tile`. It is the bare one wherever that reads back
// as `tile`, so that a designer can drag a crate off its plate.
Tile entity_to_draw(const TileSet& tiles, Tile tile);

}  // namespace roomsmith
