// Where a plain step leads. `step` follows this rule through the MoveGraph, and so does everything
// that reasons about walking: proofs, route hints, repair and measures. In a room with mechanics a
// move may be refused or go farther, as mechanics/moving.h says.
#pragma once

#include <array>

#include "core/room.h"

namespace roomsmith::topdown {

// A cell's index in reading order.
using CellIndex = int;
constexpr CellIndex nowhere = -1;

using Move = Side;
constexpr std::array<Move, 4> all_moves = all_sides;

// Returns the cell that a move ends on, whose tile then takes effect, or `nowhere` if the move is
// blocked for every player. `step` checks whether this player can pay for the tile.
inline CellIndex move_target(const Room& room, Cell from, Move move) {
  const Cell to = from + toward(move);
  return room.grid.contains(to) && room.behavior(to).enterable ? room.size().index(to) : nowhere;
}

}  // namespace roomsmith::topdown
