#pragma once

#include <span>

#include "sim/platformer/routes/forecast.h"
#include "sim/platformer/routes/search_heuristic.h"
#include "sim/proof.h"

namespace roomsmith::platformer {

enum class HeuristicKind : uint8_t { straight_line, grid, waypoints };

using StatePredicate = std::function<bool(const State&, const StepEvents&)>;

struct InputSearchSettings {
  int64_t most_states = INT64_MAX;
  int fineness = 0;             // 0, 1 or 2: positions are rounded to 1/2, 1/4 or 1/16 of a tile
  bool keeps_to_graph = false;  // never enters a cell that the jump graph does not know to be open
  bool avoids_harm = false;     // avoids even damage that can be survived
  bool keeps_a_margin = false;  // stays clear of monsters and edges, in case of a slip
  HeuristicKind guidance = HeuristicKind::waypoints;
  const StatePredicate* is_forbidden = nullptr;  // no result passes through such a state
  bool skips_repeats = true;  // only for speed: the result is the same without it
};

// How much of the budget one state costs.
constexpr int state_cost = 8;

struct InputSearchResult {
  size_t origin = 0;  // the index of the origin state that it starts from
  Inputs inputs;
  State end;
};

// Runs weighted A* over real game states. It keeps one state for each combination of quantized
// position, velocity, phase of nearby moving entities, and progress. So a result can always be
// replayed, but finding none does not prove that there is no route.
//
// For every ten tiles of progress toward the target, the first landing counts as a waypoint. States
// past the most advanced waypoint are expanded first, and the others only if those lead nowhere.
std::optional<InputSearchResult> search(const SearchHeuristic& heuristic,
                                        std::span<const State> origins,
                                        const StatePredicate& is_done,
                                        const InputSearchSettings& settings, SearchBudget& budget);

}  // namespace roomsmith::platformer
