#pragma once

#include <span>

#include "sim/platformer/forecast.h"
#include "sim/platformer/guide.h"
#include "sim/proof.h"

namespace roomsmith::platformer {

enum class Guidance : uint8_t { straight_line, grid, waypoints };

using StateTest = std::function<bool(const State&, const Events&)>;

struct SearchSettings {
  int64_t most_states = INT64_MAX;
  int fineness = 0;             // tells places apart to a half, a quarter or a sixteenth of a tile
  bool keeps_to_chart = false;  // never enters a cell that the chart does not know to be open
  bool avoids_harm = false;     // even that which can be survived
  bool keeps_a_margin = false;  // from monsters and edges, for a player who may err
  Guidance guidance = Guidance::waypoints;
  const StateTest* is_forbidden = nullptr;  // no leg passes through such a state
};

// What one state takes from a budget.
constexpr int state_cost = 8;

struct Leg {
  size_t origin = 0;  // the position of the state that it sets off from
  Inputs inputs;
  State end;
};

// Weighted A* over true states, of which it keeps one for each quantized position, velocity, phase
// of the moving things near by, and holding. So a leg always replays, and no leg proves nothing.
//
// Every ten tiles nearer the target, the first ground beyond an obstacle is a waypoint. What lies
// beyond the nearest one is searched first, and the rest only if that leads nowhere.
std::optional<Leg> search(const Guide& guide, std::span<const State> origins,
                          const StateTest& is_done, const SearchSettings& settings, Budget& budget);

}  // namespace roomsmith::platformer
