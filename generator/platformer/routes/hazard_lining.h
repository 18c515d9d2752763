// Lines floors, walls and ceilings with hazards, just outside of where the route goes.
#pragma once

#include "generator/canvas.h"
#include "generator/tile_weights.h"

namespace roomsmith::platformer {

// `hurt_by` has a bit for each Side that a hazard in a cell must not face. It is nonzero along the
// route. Hazards that face one way line all such surfaces once they have 4% of the terrain table.
void line_with_hazards(RoomCanvas& canvas, const Mask& hurt_by, CellRect area,
                       const TileWeights& tile_weights, Random& random);

// Draws a hazard that faces this way.
std::optional<Tile> draw_hazard(const RoomCanvas& canvas, Side facing, bool is_in_a_basin,
                                const TileWeights& tile_weights, Random& random);

}  // namespace roomsmith::platformer
