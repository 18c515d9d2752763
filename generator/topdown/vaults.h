// Rocks, locks and hazards that are there for a reason.
#pragma once

#include <vector>

#include "generator/canvas.h"
#include "generator/tile_weights.h"

namespace roomsmith::topdown {

// Walls in one cell, and its images, behind a gate, with as clean an outline as it can and
// cutting nothing else off. Returns those cells, at most `most` of them; none if there is no place.
std::vector<Cell> build_vault(RoomCanvas& canvas, const TileWeights& tile_weights, Tile gate,
                              int most, Random& random);

// The locks, other than pinned ones, that are not the only way to any item or required tile.
std::vector<Cell> find_idle_locks(const RoomCanvas& canvas);

// Now and then, breaches a long wall with a hazard: a short way that hurts beside a safe long one.
void add_shortcuts(RoomCanvas& canvas, const TileWeights& tile_weights, Random& random);

}  // namespace roomsmith::topdown
