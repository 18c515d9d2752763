// A playtest needs the length of the route that a room's proof has just found, and a run plays its
// best rooms many times. The lengths are remembered, so that the search need not be repeated.
#pragma once

#include <optional>

#include "core/room.h"

namespace roomsmith::platformer {

// The route must be the one that RoutePlanner::finish finds within `route_budget_a_tile`.
void remember_route(const Room& room, int entrance, int steps);
std::optional<int> steps_of_recent_route(const Room& room, int entrance);

}  // namespace roomsmith::platformer
