// The directed graph of a StateSpace, which is worked out only as far as searches ask for it.
#pragma once

#include "sim/proof.h"
#include "sim/topdown/search/progress_estimator.h"
#include "sim/topdown/search/state_table.h"

namespace roomsmith::topdown {

// A state that stands for all the places in the player's region. A negative number is an end.
using StateNumber = int;

struct StateEdge {
  static constexpr StateNumber lost = -1;
  static constexpr StateNumber finished_by_signal = -2;
  static constexpr StateNumber left_by(int door) { return finished_by_signal - 1 - door; }

  bool finishes() const { return to < lost; }
  MacroMove move() const { return {from, action, foe}; }

  StateNumber to = lost;
  uint16_t from = 0;
  int16_t foe = MacroMove::no_foe;
  uint8_t action = 0;
  bool pays : 1 = false;
  bool hurts : 1 = false;
  bool gains : 1 = false;
  bool pushes : 1 = false;
};

// Whether states that the ProgressEstimator rules out are all merged into `StateEdge::lost`. That
// is faster, but hides what the player can still do in them.
enum class LostStates : uint8_t { merged, kept };

class StateGraph {
 public:
  struct Node {
    ProgressEstimate estimate;
    int first_edge = -1;  // until it is expanded
    int edge_count = 0;
    uint16_t region_size = 0;
    bool is_lost = false;  // false if that is not known
    bool is_at_entrance = false;
  };

  StateGraph(const SearchLevel& level, const Entrance& entrance, SearchBudget& budget,
             LostStates lost_states = LostStates::merged);

  StateSpace& space() { return space_; }
  ProgressEstimator& estimator() { return estimator_; }
  SearchBudget& budget() { return budget_; }
  int size() const { return table_.size(); }
  const Node& operator[](StateNumber state) const { return nodes_[state]; }

  StateNumber start() const { return start_; }
  // A dead player's state is `lost`.
  StateNumber number_of(const SearchState& state);
  void unpack(StateNumber number, SearchState& state) const {
    space_.unpack(table_[number], state);
  }
  // The result is valid until the next call. Moves that kill the player are left out, and of those
  // that do the same, all but one. It may be incomplete once the budget has run out.
  std::span<const StateEdge> edges(StateNumber state);

  // Turns a path of states into single steps, starting from a state that is the path's first.
  std::vector<MacroMove> steps_along(SearchState state, std::span<const StateNumber> path);
  // Returns the nearest of the moves from `state` to `next`. The space is left with its walks
  // measured.
  MacroMove nearest_move_to(SearchState& state, StateNumber next);

  // What has been done in any state found so far. With merged lost states, some may be missing.
  bool has_stepped_on(CellIndex spot) const { return space_.contains(stepped_on_, spot); }
  bool has_defeated(int foe) const { return defeated_[foe] != 0; }
  bool has_left_by(int door) const { return left_by_[door] != 0; }

 private:
  void expand(StateNumber number);
  StateEdge edge_for(MacroMove move);

  StateSpace space_;
  ProgressEstimator estimator_;
  SearchBudget& budget_;
  LostStates lost_states_;
  int64_t cost_of_a_move_;
  StateTable table_;
  std::vector<Node> nodes_;
  std::vector<StateEdge> edges_;
  std::vector<StateNumber> last_reached_from_;  // by state
  CellSet stepped_on_;
  // A teleporter can turn into another tile after the player has only arrived on it. To step on
  // that tile is not to have stepped on the teleporter.
  CellSet teleporters_;
  std::vector<uint8_t> defeated_;
  std::vector<uint8_t> left_by_;
  SearchState parent_;
  SearchState child_;
  SearchState settled_;
  StateNumber start_;
};

// How much of a budget one move costs. It grows with the state, so that the budget limits memory as
// well as time.
int64_t cost_of_a_move(StateSpace& space);

}  // namespace roomsmith::topdown
