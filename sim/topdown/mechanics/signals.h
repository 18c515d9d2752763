// Signals, and the gates and doors that wait for them.
#pragma once

#include "sim/topdown/rules.h"

namespace roomsmith::topdown {

// Returns null if there is none.
inline const Block* block_at(const State& state, CellIndex spot) {
  for (const Block& block : state.board.blocks) {
    if (block.spot == spot) return &block;
  }
  return nullptr;
}

// A signal is on if its switches have been flipped an odd number of times, or if it has plates and
// all of them are held.
bool is_on(const Level& level, const State& state, Signal signal);

// Whether a tile's `open_when` lets anything in. It is true for a tile that has none.
inline bool is_open(const Level& level, const State& state, const TileBehavior& tile) {
  const TileMechanics& mechanics = tile.mechanics;
  return !mechanics.opens_when ||
         is_on(level, state, *mechanics.opens_when) != mechanics.opens_when_off;
}

// A bit for each of the `wanted` signals that is on.
uint32_t signals_on(const Level& level, const State& state, uint32_t wanted);

// Ends the episode if the signal that finishes the room is on, and no required tile is left.
void finish_by_signal(const Level& level, State& state);

}  // namespace roomsmith::topdown
