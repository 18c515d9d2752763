// Says what the tile counts and distances allow on a canvas, and checks a room against
// every constraint that its frame does not already guarantee.
#pragma once

#include <string>

#include "generator/canvas.h"
#include "generator/tile_weights.h"

namespace roomsmith {

// How many more of a tile the counts allow, and how many more they demand.
int spare_count(const RoomCanvas& canvas, Tile tile);
int missing_count(const RoomCanvas& canvas, Tile tile);
int count_of_role(const RoomCanvas& canvas, TileRole role);

// Adds to these items and enemies, or takes from them, until the counts by role would hold with
// them in the room.
std::vector<Tile> fit_to_role_counts(const RoomCanvas& canvas, const TileWeights& tile_weights,
                                     std::vector<Tile> contents, Random& random);

// Whether a tile placed here would respect every least distance. An enemy must also be far enough
// from doors and starts.
bool keeps_least_distances(const Room& room, const Constraints& constraints, Cell cell, Tile tile);
// The same, and it must not be too far from a tile that a `most` ties it to.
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
