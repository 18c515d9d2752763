// A player who solves a puzzle by trying things. They consider a few states, and go to the one that
// seems nearest to the end, though their judgment is noisy. They never repeat a state within a try,
// and start again when they are stuck or the try has dragged on.
//
// When a player's patience runs out, one who thinks four times as far ahead takes over.
#pragma once

#include "agent/trouble.h"
#include "sim/topdown/level.h"

namespace roomsmith::topdown {

// These two constants were fitted to people's plays, as docs/figures.md describes.
struct PuzzlerHabits {
  float noise = 1.5F;       // of their judgment, in tiles that a block must still travel
  int moves_of_a_try = 60;  // plain walking is not counted
};

// The effort grows with the states that such players consider before the room is finished.
LadderResult climb_at_solving(const Room& room, const Level& level, Seed seed,
                              PuzzlerHabits habits = {});

}  // namespace roomsmith::topdown
