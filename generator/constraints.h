// Steering a canvas toward the counts and least distances, and checking a room against every
// constraint that its frame does not settle.
#pragma once

#include <string>

#include "generator/canvas.h"
#include "generator/palette.h"

namespace roomsmith {

// How many more of a tile the counts allow, and how many more they demand.
int spare_count(const Canvas& canvas, Tile tile);
int missing_count(const Canvas& canvas, Tile tile);

// Whether a tile put here would keep every least distance, and an enemy away from the doors.
bool keeps_distances(const Room& room, const Constraints& constraints, Cell cell, Tile tile);

// Clears the terrain that is too near to other tiles or past its count.
void trim_terrain(Canvas& canvas, Random& random);
// Adds the terrain that the counts demand, where it cuts nothing off.
void top_up_terrain(Canvas& canvas, const Palette& palette, Random& random);

// The config key of a constraint that the room breaks, or nothing.
std::string broken_constraint(const Room& room, const Constraints& constraints);

// The same for a room that is being made, which must also keep its symmetry and gain no tile of
// weight 0. Where a count fell short for want of something to pay with, it names the price.
// `parent` is a mutant's, or null.
std::string broken_constraint(const Canvas& canvas, const Palette& palette, const Room* parent);

std::string key_of(const TileSet& tiles, const CountRange& range);
std::string key_of(const TileSet& tiles, const LeastDistance& distance);

}  // namespace roomsmith
