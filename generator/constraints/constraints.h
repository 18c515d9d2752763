// What the counts and least distances allow on a canvas, and the check of a room against every
// constraint that its frame does not settle.
#pragma once

#include <string>

#include "generator/canvas.h"
#include "generator/tile_weights.h"

namespace roomsmith {

// How many more of a tile the counts allow, and how many more they demand.
int spare_count(const RoomCanvas& canvas, Tile tile);
int missing_count(const RoomCanvas& canvas, Tile tile);

// Whether a tile put here would keep every least distance, and an enemy away from the doors.
bool keeps_distances(const Room& room, const Constraints& constraints, Cell cell, Tile tile);

// The config key of a constraint that the room breaks, or nothing.
std::string broken_constraint(const Room& room, const Constraints& constraints);

// The same for a room that is being made, which must also keep its symmetry and gain no tile of
// weight 0. Where a count fell short for want of something to pay with, it names the price.
// `parent` is a mutant's, or null.
std::string broken_constraint(const RoomCanvas& canvas, const TileWeights& tile_weights,
                              const Room* parent);

std::string key_of(const TileSet& tiles, const CountRange& range);
std::string key_of(const TileSet& tiles, const LeastDistance& distance);

}  // namespace roomsmith
