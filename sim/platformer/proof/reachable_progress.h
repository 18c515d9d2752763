// All that could become of a player: each progress state that they might come to, with the places
// where they might then be. It goes by what a flight could touch, so what it leaves out cannot
// happen.
#pragma once

#include <deque>
#include <unordered_map>

#include "sim/platformer/proof/progress_state.h"

namespace roomsmith::platformer {

// Whether a player could lose life at a cell: to a fall, a hazard or a monster.
bool is_deadly(const Level& level, const State& state, Cell cell);

class ReachableProgress {
 public:
  // One progress state, and everywhere that a player might be who has it.
  struct ProgressRegion {
    ProgressState progress;
    const JumpGraph* graph = nullptr;
    std::vector<uint8_t> reached;  // by node of the jump graph
    // How it first came about: from which progress region, by touching what. The first has neither.
    size_t parent = 0;
    std::optional<Cell> cause;
    std::vector<Cell> sources = {};  // the places that all the rest is reached from
    bool is_waiting = false;

    bool touches(Cell cell) const { return graph->is_among(reached, cell); }
  };

  // For a player who stands, bounces or is about to fall at the cell `from`.
  ReachableProgress(const ProgressRules& rules, RoutePlanner& planner, const State& state,
                    Cell from, SearchBudget& budget);

  // False when the budget ran out. Then the questions below are all answered with yes.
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
