// Lays the rock around a planned route.
#pragma once

#include "generator/platformer/routes/route_plan.h"
#include "generator/tile_weights.h"

namespace roomsmith::platformer {

// With `halls`, each leg lies in a chamber with straight walls.
enum class RockStyle : uint8_t { halls, rough };

// Opens the room outward from the route until it has the terrain table's share of air. What is
// solid on the canvas is opened last, so each generator's terrain shapes the walls. Rock stays
// between distant parts of the route.
void lay_rock(RoomCanvas& canvas, const RoutePlan& plan, RockStyle style,
              const TileWeights& tile_weights);

}  // namespace roomsmith::platformer
