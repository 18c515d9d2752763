// A locked dead end lies behind a door of its own, and holds nothing that changes a ProgressState.
//
//     @kkkk.........G
//     ######L#L#L#L##
//     ######c#c#c#c##
//     ###############
//
// Opening one costs a key, and changes the level nowhere but in its door. So a proof need only know
// how many are open and not which, as long as its inputs keep clear of their doors. Twenty of them
// then make twenty progress states, and not a million.
#pragma once

#include <functional>

#include "sim/platformer/platformer.h"

namespace roomsmith::platformer {

class LockedDeadEnds {
 public:
  // A level with few has none here, since telling those apart is cheap and more exact.
  LockedDeadEnds(const Level& level,
                 const std::function<bool(const TileBehavior&)>& changes_progress);

  // The slot of the door whose locked dead end the cell is in or is the door of, or `no_slot`.
  int at(Cell cell) const { return slots_.at_or(cell, no_slot); }
  bool is_door(Cell cell) const { return at(cell) != no_slot && level_.slot_of[cell] == at(cell); }
  // The locked dead end whose door decides whether a player can stand at the cell: it is in there,
  // or on top.
  int behind_or_under(Cell cell) const;
  // Whether a shut door of a locked dead end other than `own` may have stopped the player in the
  // last step.
  bool has_met_a_door(const State& state, int own) const;

 private:
  const Level& level_;
  Grid<int> slots_;
};

}  // namespace roomsmith::platformer
