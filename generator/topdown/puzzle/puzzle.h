// Makes a puzzle by simulated annealing: it edits a draft at random, solves each version, and keeps
// the edits that make it harder to see through or cleaner to look at.
#pragma once

#include "generator/canvas.h"
#include "generator/tile_weights.h"

namespace roomsmith::topdown {

constexpr int largest_puzzle_area = 1024;

// Paints a whole room on a blank canvas. With a `parent` the search starts from that room, or, if
// it `regrows`, only takes over its mechanics. Returns why it failed, or an empty string. Throws if
// the config allows no puzzle at all.
std::string make_puzzle(RoomCanvas& canvas, const TileWeights& tile_weights, TableSampler& sampler,
                        const Room* parent, bool regrows);

}  // namespace roomsmith::topdown
