// The places that a route must pass, in order.
#pragma once

#include "generator/platformer/routes/leg_shapes.h"
#include "generator/platformer/routes/route_plan.h"

namespace roomsmith::platformer {

struct Stop {
  Cell cell;
  bool is_exact = false;  // the player must stand in this cell, and not only come near it
  // In a set piece, the route goes on from its other end.
  std::optional<Cell> far_end = std::nullopt;
};

struct RouteStops {
  std::vector<Stop> main;
  std::vector<Stop> branches;  // further doors and goals, each reached from the nearest ledge
  bool needs_a_start = false;  // at the first stop
  bool needs_a_goal = false;   // where the route ends
};

// Takes the stops from the doors, the template and the pieces, and draws the others from the table
// `route`. It adds the ground and the air at each door to the plan.
RouteStops draw_stops(const RoomCanvas& canvas, RoutePlan& plan, LegShapes& shapes,
                      TableSampler& sampler);

}  // namespace roomsmith::platformer
