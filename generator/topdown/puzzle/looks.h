#pragma once

#include "generator/topdown/puzzle/recipe.h"

namespace roomsmith::topdown {

// The points that a draft loses for how it looks: for ragged outlines, dead ends, too much wall,
// and pieces, above all those that stand about in the open.
int cost_of_looks(const RoomCanvas& canvas, const PuzzleRecipe& recipe);

}  // namespace roomsmith::topdown
