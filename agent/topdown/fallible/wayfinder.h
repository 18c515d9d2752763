// A player who knows in which direction the exit lies, but not the way there.
//
//     ###########      They see across open ground, and around small obstacles on it, but learn
//     D.......#.D      where a passage leads only by walking it. They head for the nearest unknown
//     #.#######.#      place that seems nearer to the goal, and now and then a side passage tempts
//     #.........#      them. In time they forget where they have been. Here they walk east into
//     ###########      the dead end first.
//
// One who has wandered for too long starts again, one rung higher on the ladder of strengths.
#pragma once

#include "agent/trouble.h"
#include "sim/topdown/level.h"

namespace roomsmith::topdown {

struct WayfindingResult {
  LadderResult ladder;
  bool must_pay = false;  // the way leads through a tile with a price, and may be a puzzle
};

// The effort grows with the steps that such players waste. Enemies and mechanics are left out.
WayfindingResult climb_at_finding_the_way(const Level& level, Seed seed);

}  // namespace roomsmith::topdown
