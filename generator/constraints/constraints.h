// Says what the tile counts and minimum distances allow on a canvas, and checks a room against
// every constraint that its frame does not already guarantee.
#pragma once

#include <string>

#include "generator/canvas.h"
#include "generator/tile_weights.h"

namespace roomsmith {

// How many more of a tile the counts allow, and how many more they demand.
int spare_count(const RoomCanvas& canvas, Tile tile);
int missing_count(const RoomCanvas& canvas, Tile tile);

// Whether a tile placed here would respect every minimum distance. An enemy must also be far enough
// from doors and starts.
bool keeps_distances(const Room& room, const Constraints& constraints, Cell cell, Tile tile);

// The config key of a constraint that the room breaks, or nothing.
std::string broken_constraint(const Room& room, const Constraints& constraints);

// The same check for a room that is being generated, which must also stay symmetric and gain no
// tile of weight 0. If a count fell short because an item could not be paid for, the result names
// the price. `parent` is the room that this one was mutated from, or null.
std::string broken_constraint(const RoomCanvas& canvas, const TileWeights& tile_weights,
                              const Room* parent);

std::string key_of(const TileSet& tiles, const TileCountRange& range);
std::string key_of(const TileSet& tiles, const TileSpacingRule& distance);

}  // namespace roomsmith
