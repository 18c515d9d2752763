// All that could become of a player: each holding that they might come to, with the places where
// they might then be. It goes by what a flight could touch, so what it leaves out cannot happen.
#pragma once

#include <deque>
#include <unordered_map>

#include "sim/platformer/holdings.h"

namespace roomsmith::platformer {

// Whether a player could lose life at a cell: to a fall, a hazard or a monster.
bool is_deadly(const Level& level, const State& state, Cell cell);

class Prospects {
 public:
  // One holding, and everywhere that a player might be who has it.
  struct Situation {
    Holding holding;
    const Chart* chart = nullptr;
    std::vector<uint8_t> reached;  // by node of the chart
    // How it first came about: from which situation, by touching what. The first has neither.
    size_t parent = 0;
    std::optional<Cell> cause;
    std::vector<Cell> sources = {};  // the places that all the rest is reached from
    bool is_waiting = false;

    bool touches(Cell cell) const {
      return chart->node_at(cell) != no_node && reached[chart->node_at(cell)] != 0;
    }
  };

  // For a player who stands, bounces or is about to fall at the cell `from`.
  Prospects(const HoldingRules& rules, Navigator& navigator, const State& state, Cell from,
            Budget& budget);

  // False when the budget ran out. Then the questions below are all answered with yes.
  bool is_complete() const { return is_complete_; }
  const std::deque<Situation>& situations() const { return situations_; }

  bool may_take(Cell item) const;
  bool may_finish_at(Cell goal) const;
  bool may_finish_or_die() const;

 private:
  void add(const Holding& holding, const std::vector<Cell>& places, size_t parent,
           std::optional<Cell> cause);
  void follow(size_t index);
  void follow_tile(size_t index, const std::vector<Cell>& group);

  const HoldingRules& rules_;
  const Level& level_;
  Navigator& navigator_;
  State origin_;
  std::vector<int> dead_;
  std::deque<Situation> situations_;
  std::unordered_map<Holding, size_t, HoldingHash> index_of_;
  std::deque<size_t> waiting_;
  bool is_complete_ = false;
};

}  // namespace roomsmith::platformer
