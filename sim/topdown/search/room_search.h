#pragma once

#include <memory>

#include "sim/topdown/search/best_first_search.h"

namespace roomsmith::topdown {

// The searches of one room that the proof, the players and the measures all need. It keeps one
// graph for each entrance, so that a later search builds on the earlier ones.
class RoomSearch {
 public:
  RoomSearch(const Room& room, const Level& level, SearchBudget& budget,
             LostStates lost_states = LostStates::merged);

  // It has damage, but no drains.
  const SearchLevel& level() const { return level_; }
  StateGraph& graph(int entrance);

  // Returns steps that finish the room, or nothing if there are none or the budget has run out.
  std::optional<std::vector<MacroMove>> solve(int entrance, MoveScorer* guide = nullptr);
  // The same with drains, which may need a search of its own. `steps` is what `solve` gave.
  std::optional<std::vector<MacroMove>> outlast_drains(int entrance, std::vector<MacroMove> steps);
  // Returns the shortest steps if it finds them within a budget of its own, and otherwise `steps`.
  std::vector<MacroMove> shortened(int entrance, std::vector<MacroMove> steps,
                                   SearchBudget& budget);

  // Whether any entrance's graph has stepped on the cell so far.
  bool has_stepped_on(CellIndex spot) const;
  bool has_defeated(int foe) const;

 private:
  const SearchLevel& drained_level() const { return drained_ ? *drained_ : level_; }

  SearchLevel level_;
  std::optional<SearchLevel> drained_;  // nothing if no drain matters
  SearchBudget& budget_;
  LostStates lost_states_;
  std::vector<std::unique_ptr<StateGraph>> graphs_;
};

// Expands a graph's states in the order in which they were found, until `is_enough` or until there
// are no more. Returns false if the budget ran out first.
bool explore(StateGraph& graph, const std::function<bool()>& is_enough);

// The cells that a player might get to, under the most hopeful view of prices and mechanics.
std::vector<uint8_t> hopeful_reach(const Level& level);

}  // namespace roomsmith::topdown
