#pragma once

#include "sim/topdown/combat_state.h"

namespace roomsmith::topdown {

// Enemies keep off doors, hazards, prices and teleporters.
bool is_ground(const CombatLevel& level, const CombatState& world, Cell cell);

// The shortest walks from one cell to the nearest of some goals. It searches a window of bits
// around the walker, so that it needs no memory but the stack.
class EnemyPathfinder {
 public:
  static constexpr int radius = 15;

  EnemyPathfinder(const CombatLevel& level, const CombatState& world, Cell from);

  // A goal need not be ground. One outside the window is passed over.
  void add_goal(Cell cell) { add(reached_, cell); }
  void close(Cell cell);

  // A bit for each Side whose step starts such a walk.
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
