// Puts single tiles and runs of tiles on a canvas: in doorways, or on open ground.
#pragma once

#include "generator/topdown/mechanics/mechanic_tiles.h"

namespace roomsmith::topdown {

// A random search for a cell gives up after this many.
constexpr int cells_tried = 24;

// Whether the cell holds a tile that is placed singly, and is not pinned.
bool holds_piece(const RoomCanvas& canvas, Cell cell);
Cell any_cell(const RoomCanvas& canvas, Random& random);
// The step from one tile of a run to the next, or 0,0 for a piece that makes no runs.
Cell run_step(const TileSet& tiles, Tile tile, Random& random);

// A cell with barriers on two opposite sides, and open ground on the others.
struct Doorway {
  Cell cell;
  Cell through;
};
// Finds those that are open and those that could be opened, but none that has a piece in it.
std::vector<Doorway> find_doorways(const RoomCanvas& canvas);
// The piece takes the doorway if it can face that way.
bool put_in_doorway(RoomCanvas& canvas, Doorway doorway, Tile tile);

// Both return false if the ground, the counts or the distances leave no place for the tile.
bool put_piece(RoomCanvas& canvas, Cell cell, Tile tile);
bool add_piece(RoomCanvas& canvas, Tile tile, Random& random);

}  // namespace roomsmith::topdown
