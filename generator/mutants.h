#pragma once

#include "generator/mutation.h"
#include "generator/pieces/piece_library.h"
#include "generator/terrain_generator.h"

namespace roomsmith {

// A room to mutate, and what made it.
struct MutationParent {
  const Room& room;
  const RoomOrigin& origin;
  const TerrainGenerator& generator;
  const PieceLibrary& pieces;
};

// Paints a changed copy of the parent on a blank canvas. With `regrows` all its terrain is
// replaced. Returns what was changed, or nothing if that failed.
std::optional<MutationKind> paint_mutant(RoomCanvas& canvas, const MutationParent& parent,
                                         bool regrows, const TileWeights& tile_weights,
                                         TableSampler& sampler);

}  // namespace roomsmith
