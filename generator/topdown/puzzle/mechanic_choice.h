#pragma once

#include "generator/topdown/mechanic_tiles.h"

namespace roomsmith::topdown {

// Whether the signal finishes the room, or one of its doors waits for it.
bool ends_room(const Room& room, Signal signal);

std::vector<Tile> plates_that_open_something(const RoomCanvas& canvas, const TileChooser& chooser);
std::vector<Tile> switches_that_open_something(const RoomCanvas& canvas,
                                               const TileChooser& chooser);

// Draws the one or two mechanics of a puzzle, from tables.puzzle if there is one, and otherwise by
// the weights of their tiles. With a `parent` they are that room's. The result is empty if the
// tables offer none.
std::vector<Mechanic> draw_mechanics(const RoomCanvas& canvas, const TileWeights& tile_weights,
                                     TableSampler& sampler, const Room* parent);

}  // namespace roomsmith::topdown
