// A search for the fewest single moves, over states that keep the player's exact cell.
#pragma once

#include <functional>

#include "sim/topdown/search/state_graph.h"

namespace roomsmith::topdown {

struct ShortestPlayRequest {
  // Says whether a move is the last one. `was_hurt` is true if it or an earlier move did damage. It
  // must not use the graph that is being searched. Without this, the goal is to finish the room.
  std::function<bool(const SearchState& before, const SearchState& after, const StepEvents& events,
                     bool was_hurt)>
      is_goal = {};
  // Heads for the end instead, which finds a longer play much sooner.
  bool is_hasty = false;
  // The search goes on until it also knows the fewest moves to each of these cells.
  std::vector<CellIndex> timed_cells = {};
};

struct ShortestPlay {
  std::optional<std::vector<MacroMove>> steps;  // nothing if there are none, or the budget ran out
  int moves = 0;
  std::vector<int> moves_to_timed_cells = {};  // `unreached` for a cell that no play gets to
};

// Drains apply if the graph's level has them. The search uses the graph's budget, but not its
// states.
ShortestPlay find_shortest_play(StateGraph& graph, const ShortestPlayRequest& request = {});

}  // namespace roomsmith::topdown
