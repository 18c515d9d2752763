// Finds a chain of legs through the stops, by drawing legs from the table `leg` and taking them
// back where they lead nowhere.
#pragma once

#include "generator/platformer/routes/route_plan.h"
#include "generator/tile_weights.h"

namespace roomsmith::platformer {

struct PlannedRoute {
  RoutePlan plan;
  // Each is set only if the room has none yet.
  std::optional<Cell> start = std::nullopt;
  std::optional<Cell> goal = std::nullopt;
  bool offers_moves = false;  // the game and the table have a leg that needs a move
};

// Returns nothing if no chain was found.
std::optional<PlannedRoute> plan_route(const RoomCanvas& canvas, const TileWeights& tile_weights,
                                       TableSampler& sampler);

}  // namespace roomsmith::platformer
