// Where the tiles of a room go on LDtk's layers, which have grids and offsets of their own.
#pragma once

#include <vector>

#include "core/grid/grid.h"
#include "output/json.h"

namespace roomsmith {

// The grid of a layer, in pixels. A room's tiles are the cells of one such grid.
struct LdtkLayerGridGeometry {
  int side = 1;
  Cell offset;

  static LdtkLayerGridGeometry of(const JsonDocument& layer);
  friend bool operator==(const LdtkLayerGridGeometry&, const LdtkLayerGridGeometry&) = default;

  // Returns the size of the layer, in cells, in a level that holds this room.
  Size cells_for(Size room, const LdtkLayerGridGeometry& tiles) const;
  // Returns the layer's cells whose centers lie in the tile. There may be none.
  CellRect cells_in(Cell tile, Size room, const LdtkLayerGridGeometry& tiles) const;
};

struct LdtkEntityPlacement {
  Cell pivot;  // in pixels from the room's corner
  Size size;
};

// Places an item, enemy or start, which keeps its own size and stands on the bottom of its tile.
LdtkEntityPlacement place_standing(const JsonDocument& entity, Cell tile, int tile_side);

// Places a door or other terrain as one entity that is stretched over the tiles, or as several if
// the entity cannot be resized that far.
std::vector<LdtkEntityPlacement> places_covering(const JsonDocument& entity, CellRect tiles,
                                                 int tile_side);

}  // namespace roomsmith
