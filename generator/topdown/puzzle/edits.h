// The small changes by which a puzzle is searched for. Terrain stays symmetric, and pieces do not.
#pragma once

#include "generator/topdown/puzzle/recipe.h"

namespace roomsmith::topdown {

// Whether the tile is placed singly or in runs, and not painted over areas.
bool is_piece(const TileSet& tiles, Tile tile);
// Whether the piece belongs in a gap in a wall.
bool fits_doorways(const TileSet& tiles, Tile tile);

// Paints the area and its mirror images, around any pieces.
void paint_ground(RoomCanvas& canvas, CellRect area, Tile tile);

// A cell with barriers on two opposite sides, and open ground on the others.
struct Doorway {
  Cell cell;
  Cell through;
};
// Finds those that are open and those that could be opened, but none that has a piece in it.
std::vector<Doorway> find_doorways(const RoomCanvas& canvas);
// The piece takes the doorway if it can face that way.
bool put_in_doorway(RoomCanvas& canvas, Doorway doorway, Tile tile);

// Both return false if they found no place. The canvas may then be half changed.
bool add_piece(RoomCanvas& canvas, Tile tile, Random& random);
bool edit_at_random(RoomCanvas& canvas, const PuzzleRecipe& recipe, Random& random);

}  // namespace roomsmith::topdown
