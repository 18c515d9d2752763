#pragma once

#include "generator/topdown/puzzle/recipe.h"

namespace roomsmith::topdown {

// Lays out a room in the style that suits its mechanics: a rink for ice, a hall for blocks, and
// chambers for the others. The draft need not be a puzzle, or even have a solution. `boldness`, in
// percent, is how many of the doorways get a piece. Returns false if a piece found no place.
bool lay_first_draft(RoomCanvas& canvas, const PuzzleRecipe& recipe,
                     const TileWeights& tile_weights, int boldness, Random& random);

// Whether no open ground is walled off. Pits do not count as walls if blocks are to bridge them.
bool is_connected(const RoomCanvas& canvas, const PuzzleRecipe& recipe);

}  // namespace roomsmith::topdown
