// A set piece is a small drawing that is stamped into a room before its terrain is laid. Its cells
// are pinned, so no generator, repair or mutation changes them.
#pragma once

#include <array>
#include <string>
#include <vector>

#include "core/room.h"
#include "core/tables.h"

namespace roomsmith {

// With `wall`, the drawing's top row lies against a wall. With `corner`, its left column does too.
enum class PiecePlace : uint8_t { center, corner, wall, ground, far, anywhere };
constexpr std::array<std::string_view, 6> piece_place_names{"center", "corner", "wall",
                                                            "ground", "far",    "anywhere"};

// What one glyph of a drawing may become. A plain tile is a slot with one choice.
struct PieceSlot {
  std::vector<Tile> tiles;
  std::vector<Weight> weights;
  // If this is set, one draw fills all the cells in a room whose slots have this glyph and these
  // tiles, in any piece.
  std::string alike_glyph = {};
};

struct PieceDrawing {
  static constexpr int any_cell = -1;    // left to the generator
  static constexpr int clear_cell = -2;  // gets no terrain, but may get an item or an enemy

  std::string name;   // empty if the piece has no other drawing
  std::string entry;  // in tables.pieces
  Grid<int> cells;    // each is an index into the piece's slots, or one of the two values above
};

struct SetPiece {
  static constexpr int most_side = 64;

  std::string name;
  std::vector<PieceDrawing> drawings;
  std::vector<PieceSlot> slots;
  int least = 0;
  int most = 0;
  int turn_step = 4;  // the quarter turns between the ways in which it may lie
  bool mirrors = false;
  PiecePlace where = PiecePlace::anywhere;
};

}  // namespace roomsmith
