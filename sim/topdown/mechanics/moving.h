// One move of the player in a level with mechanics. The game, the proof and the players all use it.
//
//     #########      The player steps one tile, and pushes a block that is there one tile on. The
//     #@$~~~_.#      block then rides any ice or conveyors to their end, and after it the player
//     #.>>v.#G#      does. Each tile on the way takes effect, but a ride never pushes a block or
//     #.%%%.#.D      pays a price. It stops before a conveyor that it has already crossed.
//     #########
//
// docs/mechanics.md has every rule.
#pragma once

#include "sim/topdown/mechanics/signals.h"

namespace roomsmith::topdown {

// What a move needs to know about enemies, and what it leaves behind for the caller to look at.
struct MoveContext {
  // Makes room for any move in this level, so that a move does not allocate.
  void prepare(const Level& level, size_t most_bodies);

  std::vector<CellIndex> bodies;  // where enemies stand; the caller fills this in
  std::vector<CellIndex> trail;   // the cells that the player stepped on
  bool pushed = false;
  CellIndex block_end = nowhere;  // where the pushed block stopped, or fell
  std::vector<CellIndex> conveyors_crossed;
  std::vector<uint8_t> is_crossed;  // by cell

  friend bool operator==(const MoveContext&, const MoveContext&) = default;
};

// Sets up the board and puts the player on it. The caller must have set `board.is_cleared`.
void begin_with_mechanics(const Level& level, State& state, CellIndex spot, StepEvents& events);

// `heading` is one of the eight steps to a neighbor.
StepEvents step_with_mechanics(const Level& level, State& state, Cell heading,
                               MoveContext& context);

// Whether the player could make the first step of that move.
bool can_move(const Level& level, const State& state, Cell heading, const MoveContext& context);

// A diagonal move or blow needs open ground on one of the two tiles that it passes.
bool has_open_corner(const Level& level, const State& state, CellIndex from, Cell heading,
                     const MoveContext& context);

// Moves the player onto a neighboring cell that has no effect, as an enemy's blow does.
void shove_player(const Level& level, State& state, CellIndex spot, StepEvents& events);

// Whether a wall, a door, a block, a rock, a lock or a shut gate is in the cell.
bool is_obstructed(const Level& level, const State& state, CellIndex spot);

}  // namespace roomsmith::topdown
