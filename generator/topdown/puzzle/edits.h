// The small changes by which a puzzle is searched for. Terrain stays symmetric, and pieces do not.
#pragma once

#include "generator/topdown/mechanics/piece_placement.h"
#include "generator/topdown/puzzle/recipe.h"

namespace roomsmith::topdown {

// Paints the area and its mirror images, around any pieces.
void paint_ground(RoomCanvas& canvas, CellRect area, Tile tile);

// Returns false if it found no place. The canvas may then be half changed.
bool edit_at_random(RoomCanvas& canvas, const PuzzleRecipe& recipe, Random& random);

}  // namespace roomsmith::topdown
