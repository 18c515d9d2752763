// Routes that end at one particular goal or door.
#pragma once

#include "sim/platformer/routes/route_planner.h"

namespace roomsmith::platformer {

// The most states that a search for one item or one goal may try.
constexpr int64_t most_states_for_a_target = 30'000;

// Whether the player who has just finished did so at these cells.
bool ended_at(const Level& level, const State& state, const std::vector<Cell>& goal);

// Extends the route to a pickup that opens a door, if there is one within reach.
InputRoute with_keys(const Level& level, RoutePlanner& planner, const InputRoute& route);

// Finds a route to these cells that branches off `known`, or else begins with fetching a key.
std::optional<InputRoute> route_to_goal(const Level& level, RoutePlanner& planner,
                                        const InputRoute& known, const std::vector<Cell>& goal,
                                        int64_t most_states);

}  // namespace roomsmith::platformer
