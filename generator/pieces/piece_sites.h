// Finds where on a canvas a drawing can go.
#pragma once

#include <span>

#include "generator/canvas.h"
#include "generator/pieces/orientations.h"

namespace roomsmith {

struct PieceSite {
  const OrientedDrawing* way = nullptr;
  Cell corner;

  CellRect box() const { return {corner, way->cells.size().width, way->cells.size().height}; }
};

// Returns a site for the drawing, and then the sites of its mirror images if the room is symmetric
// and `most` copies allow them. It is empty if the drawing fits nowhere. `taken` marks the cells of
// earlier pieces, which only floor may share.
std::vector<PieceSite> find_piece_sites(const RoomCanvas& canvas, const Mask& taken,
                                        std::span<const OrientedDrawing> ways, PiecePlace where,
                                        int most, Random& random);

}  // namespace roomsmith
