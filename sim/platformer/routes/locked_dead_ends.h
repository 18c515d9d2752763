// A locked dead end lies behind a door of its own, and holds nothing that changes a ProgressState.
//
//     @kkkk.........G
//     ######L#L#L#L##
//     ######c#c#c#c##
//     ###############
//
// Opening one costs a key and changes nothing in the level but its door. So a proof only needs to
// know how many are open and not which, as long as its inputs stay clear of their doors. Twenty of
// them then make twenty progress states instead of a million.
#pragma once

#include <functional>

#include "sim/platformer/platformer.h"

namespace roomsmith::platformer {

class LockedDeadEnds {
 public:
  // If a level has only a few, none is recorded: tracking a few one by one is cheap and more exact.
  LockedDeadEnds(const Level& level,
                 const std::function<bool(const TileBehavior&)>& changes_progress);

  // Returns the door slot of the locked dead end that contains the cell, door included, or
  // `no_slot`.
  int at(Cell cell) const { return slots_.at_or(cell, no_slot); }
  bool is_door(Cell cell) const { return at(cell) != no_slot && level_.slot_of[cell] == at(cell); }
  // Like `at`, but also covers a cell on top of a dead end's door, because that door decides
  // whether a player can stand there.
  int behind_or_under(Cell cell) const;
  // Whether a shut door of a locked dead end other than `own` may have stopped the player in the
  // last step.
  bool has_met_a_door(const State& state, int own) const;

 private:
  const Level& level_;
  Grid<int> slots_;
};

}  // namespace roomsmith::platformer
