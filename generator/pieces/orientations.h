#pragma once

#include "core/grid/grid_transform.h"
#include "generator/pieces/set_piece.h"

namespace roomsmith {

// One way in which a drawing can lie in a room.
struct OrientedDrawing {
  const PieceDrawing* drawing = nullptr;
  int turns = 0;
  bool is_mirrored = false;
  GridTransform transform;
  Grid<int> cells;
  std::vector<PieceSlot> slots;  // with conveyors, ledges and mirror images turned to match
};

// Returns each way that the piece's turns and mirrors allow. A way is left out if it would need a
// conveyor or a ledge in a direction that no tile has.
std::vector<OrientedDrawing> orientations_of(const SetPiece& piece, const PieceDrawing& drawing,
                                             const TileSet& tiles);

}  // namespace roomsmith
