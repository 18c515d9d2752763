#pragma once

#include <span>

#include "sim/platformer/routes/forecast.h"
#include "sim/platformer/routes/search_heuristic.h"
#include "sim/proof.h"

namespace roomsmith::platformer {

enum class HeuristicKind : uint8_t { straight_line, grid, waypoints };

using StateTest = std::function<bool(const State&, const StepEvents&)>;

struct SearchSettings {
  int64_t most_states = INT64_MAX;
  int fineness = 0;             // tells places apart to a half, a quarter or a sixteenth of a tile
  bool keeps_to_graph = false;  // never enters a cell that the jump graph does not know to be open
  bool avoids_harm = false;     // even that which can be survived
  bool keeps_a_margin = false;  // from monsters and edges, for a player who may err
  HeuristicKind guidance = HeuristicKind::waypoints;
  const StateTest* is_forbidden = nullptr;  // no result passes through such a state
};

// What one state takes from a budget.
constexpr int state_cost = 8;

struct SearchResult {
  size_t origin = 0;  // the position of the state that it sets off from
  Inputs inputs;
  State end;
};

// Weighted A* over true states, of which it keeps one for each quantized position, velocity, phase
// of the moving things near by, and progress state. So a result always replays, but finding none
// does not prove that there is no way.
//
// Every ten tiles nearer the target, the first ground beyond an obstacle is a waypoint. What lies
// beyond the nearest one is searched first, and the rest only if that leads nowhere.
std::optional<SearchResult> search(const SearchHeuristic& heuristic, std::span<const State> origins,
                                   const StateTest& is_done, const SearchSettings& settings,
                                   SearchBudget& budget);

}  // namespace roomsmith::platformer
