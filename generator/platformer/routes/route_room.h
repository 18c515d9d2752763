// A room that is built around its route. The route comes first, as a chain of moves that may climb,
// descend and turn. The generator's terrain then shapes the rock around it, and hazards line it.
#pragma once

#include "generator/mutation.h"
#include "generator/platformer/routes/rock.h"

namespace roomsmith::platformer {

// Whether the config asks for such rooms, by its tables, its doors or its moves. Any other config
// gets a course from left to right.
bool wants_a_route(const RoomCanvas& canvas, const TileWeights& tile_weights,
                   const TableSampler& sampler);

// Paints the terrain of the generator `scatter`.
void scatter_blocks(RoomCanvas& canvas, Random& random);

// Turns the terrain on the canvas into a room without contents. If that fails, it says why in the
// canvas's `unmet_key`.
void build_around_route(RoomCanvas& canvas, RockStyle style, const TileWeights& tile_weights,
                        TableSampler& sampler);

// Draws the hazards within the patch of a finished room afresh.
void reline_patch(RoomCanvas& canvas, CellRect patch, const TileWeights& tile_weights,
                  Random& random);

}  // namespace roomsmith::platformer
