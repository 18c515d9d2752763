// Finds every progress state that a player might reach, with the places where they might be in
// each. It overestimates what jumps can reach, so anything that it leaves out is impossible.
#pragma once

#include <deque>
#include <unordered_map>

#include "sim/platformer/proof/progress_state.h"

namespace roomsmith::platformer {

// Whether a player could lose life at a cell: to a fall, a hazard or a monster.
bool is_deadly(const Level& level, const State& state, Cell cell);

class ReachableProgress {
 public:
  // One progress state, and all the places where a player in that state might be.
  struct ProgressRegion {
    ProgressState progress;
    const JumpGraph* graph = nullptr;
    std::vector<uint8_t> reached;  // by node of the jump graph
    // The region that this one was first reached from, and the cell that was touched to get here.
    // The first region has neither.
    size_t parent = 0;
    std::optional<Cell> cause;
    std::vector<Cell> sources = {};  // the cells from which `reached` is flooded
    bool is_waiting = false;

    bool touches(Cell cell) const { return graph->is_among(reached, cell); }
  };

  // For a player who stands, bounces or is about to fall at the cell `from`.
  ReachableProgress(const ProgressRules& rules, RoutePlanner& planner, const State& state,
                    Cell from, SearchBudget& budget);

  // Returns false if the budget ran out. The `may_` functions below then all return true.
  bool is_complete() const { return is_complete_; }
  const std::deque<ProgressRegion>& regions() const { return regions_; }

  bool may_take(Cell item) const;
  bool may_finish_at(Cell goal) const;
  bool may_finish_or_die() const;

 private:
  void add(const ProgressState& progress, const std::vector<Cell>& places, size_t parent,
           std::optional<Cell> cause);
  void follow(size_t index);
  void follow_tile(size_t index, const std::vector<Cell>& group);

  const ProgressRules& rules_;
  const Level& level_;
  RoutePlanner& planner_;
  State origin_;
  std::vector<int> dead_;
  std::deque<ProgressRegion> regions_;
  std::unordered_map<ProgressState, size_t, ProgressStateHash> index_of_;
  std::deque<size_t> waiting_;
  bool is_complete_ = false;
};

}  // namespace roomsmith::platformer
