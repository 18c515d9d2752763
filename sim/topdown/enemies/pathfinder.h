#pragma once

#include "sim/topdown/combat_state.h"

namespace roomsmith::topdown {

// Whether an enemy that flies, or one that walks, can move onto the cell now.
bool is_ground(const CombatLevel& level, const CombatState& world, Cell cell, bool flies);

// Finds the shortest paths from one cell to the nearest of some goals. It searches a fixed window
// of bits around the enemy, so that it needs no heap memory.
class EnemyPathfinder {
 public:
  static constexpr int radius = 15;

  EnemyPathfinder(const CombatLevel& level, const CombatState& world, Cell from, bool flies);

  // A goal need not be walkable. A goal outside the window is ignored.
  void add_goal(Cell cell) { add(reached_, cell); }
  void close(Cell cell);

  // Returns a bit for each Side that is the first step of a shortest path.
  unsigned first_moves();

 private:
  static constexpr int span = 2 * radius + 1;
  using Bits = std::array<uint32_t, span + 2>;  // with an empty row above and below

  void add(Bits& bits, Cell cell) const;

  Cell corner_;
  int top_;
  int bottom_;
  Bits open_{};
  Bits reached_{};
};

}  // namespace roomsmith::topdown
