#pragma once

#include <functional>

#include "sim/platformer/chart.h"

namespace roomsmith::platformer {

using NodeTest = std::function<bool(const Chart::Node&)>;

// The search's heuristic: a grid distance to the nearest target, worked out beforehand. On the
// ground it is the chart's, so it leads around dead ends. In the air it is that of the best place
// to land, given how high the player can still rise.
class Guide {
 public:
  Guide(const Chart& chart, const NodeTest& is_target);

  const Chart& chart() const { return chart_; }
  int estimate(const State& state) const;
  // As the crow flies, for measuring what the grid is worth.
  int straight_line(const State& state) const;
  bool leads_from(const State& state) const { return estimate(state) < out_of_reach; }

 private:
  const Chart& chart_;
  Distances distances_;
  std::vector<Cell> targets_;
  std::vector<Grid<int>> in_the_air_;  // by the rows that the player can still rise
};

}  // namespace roomsmith::platformer
