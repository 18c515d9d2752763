// Gives the rooms of the terrain generators their blocks, switches, gates, ledges, conveyors and
// crumbling floor. Each is placed where it does something: a switch before its gate, a block near
// its plate, a ledge as a shortcut back.
#pragma once

#include "generator/canvas.h"
#include "generator/tile_weights.h"

namespace roomsmith::topdown {

// Whether the tile is left to `add_mechanics`, and not painted or furnished at random.
bool is_placed_with_purpose(const TileSet& tiles, Tile tile);

// Returns the room with those tiles taken out again, apart from the pinned ones.
Room without_mechanics(const RoomCanvas& blank, const Room& room);

// The room must be repaired and furnished. A mutant keeps the pieces of its `parent` if they still
// matter. In a game with no mechanics and free exits this draws no random number, so seeds give the
// same rooms.
void add_mechanics(RoomCanvas& canvas, const TileWeights& tile_weights, Random& random,
                   const Room* parent);

}  // namespace roomsmith::topdown
