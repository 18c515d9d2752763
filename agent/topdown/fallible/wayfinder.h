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

// The effort grows with the steps that such players waste. Enemies and mechanics are left out.
LadderResult climb_at_finding_the_way(const Level& level, Seed seed);

// Whether every way out, or the way to some errand, leads through a tile with a price.
bool must_pay_to_leave(const Level& level, const Entrance& entrance);

}  // namespace roomsmith::topdown
